// The tour in progress. It has a tuning of its own, and holds the user's until it ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "workbench/play/play.hpp"
#include "workbench/tour/lessons.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

enum class Stage : std::uint8_t {
  trying,    // the player has yet to meet the fault
  mending,   // the lesson points at its slider
  retrying,  // the slider has moved
  unproven,  // the goal was reached, but without the aid that the lesson is about
  done,
};

struct Tour {
  Document own_document;
  std::shared_ptr<const Level> own_level;
  std::size_t index = 0;  // into lessons()
  Stage stage = Stage::trying;
  bool has_proof = false;  // the lesson's aid has taken effect

  [[nodiscard]] const Lesson& lesson() const { return lessons()[index]; }
  [[nodiscard]] bool is_at_the_export() const { return index + 1 == lessons().size(); }
  [[nodiscard]] bool points_at_sliders() const {
    return stage != Stage::trying && stage != Stage::done;
  }

  // Call this after each step. It notices when the player meets the fault, and feels it mended.
  void watch(const Play& play);
  void note_export() { stage = is_at_the_export() ? Stage::done : stage; }
};

}  // namespace hangtime
