// The commands that start the tour, move it on and end it.
#include <utility>

#include "base/limits.hpp"
#include "levels/text/text_room.hpp"
#include "workbench/apply.hpp"
#include "workbench/tuning/change_text.hpp"

namespace hangtime {
namespace {

constexpr const char* kTourTitle = "tour";

OpenedTuning tour_tuning(const Tuning& values) {
  return {{values, {}, {}, {}, {}}, kTourTitle, {}, {}, /*is_received=*/true};
}

Level room_of(const Lesson& lesson, const Resources& resources) {
  if (lesson.room.empty()) {
    Level level = resources.levels.open_built_in(kDefaultLevel);
    level.info.next.clear();
    return level;
  }
  const fs::path path = resources.shipped.assets() / "tour" / lesson.room;
  return text_room_without_file(read_text(path, kMostRoomBytes), lesson.title);
}

struct TourHandler {
  WorkbenchState& state;

  void operator()(command::StartTour /*command*/) const {
    Level room = room_of(lessons().front(), state.resources);
    leave_tour(state);
    state.document.keep_draft_if_edited();
    Document own(state.resources.presets, state.resources.guard, {}, tour_tuning(bad_feel()),
                 bad_feel());
    own.keep_no_drafts();
    std::swap(own, state.document);
    state.tour = Tour{std::move(own), state.session.play().shared_level()};
    state.session.open(std::move(room), state.document.values());
    state.offers_tour = state.settings.offers_tour = false;
  }

  void operator()(command::DeclineTour /*command*/) const {
    if (std::exchange(state.offers_tour, false)) {
      state.settings.offers_tour = false;
      state.notices.add(Tone::done, "The tour stays in the Help menu.");
    }
  }

  void operator()(command::NextLesson /*command*/) const {
    if (!state.tour || state.tour->is_at_the_export()) {
      return leave_tour(state);
    }
    Tour& tour = *state.tour;
    Level room = room_of(lessons()[tour.index + 1], state.resources);
    Tuning& values = state.document.values();
    const Tuning before = std::exchange(values, mended(values, tour.lesson()));
    if (values != before) {
      state.notices.add(Tone::done, "Set for the next rooms: " +
                                        changes_text(before, values, state.settings.units));
    }
    ++tour.index;
    tour.stage = Stage::trying;
    tour.has_proof = false;
    state.session.open(std::move(room), values);
  }

  void operator()(command::LeaveTour leave) const {
    const Document& document = state.document;
    const bool is_exported = !document.base().path.empty() && !document.has_unexported_changes();
    OpenedTuning kept = is_exported ? document.base() : tour_tuning(document.values());
    const bool keeps = leave.keeps_numbers && state.tour;
    leave_tour(state);
    if (keeps) {
      state.document.open(std::move(kept));
    }
  }
};

}  // namespace

void leave_tour(WorkbenchState& state) {
  if (auto tour = std::exchange(state.tour, std::nullopt)) {
    state.document = std::move(tour->own_document);
    state.session.open(*tour->own_level, state.document.values());
  }
}

void apply_command(WorkbenchState& state, Host& /*host*/, const command::TourCommand& command) {
  std::visit(TourHandler{state}, command);
}

}  // namespace hangtime
