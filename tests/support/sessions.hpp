// A session that is played from an input script.
#pragma once

#include "support/scenes.hpp"
#include "workbench/play/session.hpp"

namespace hangtime {

inline Session session_in(Level level, const Tuning& tuning = {}) {
  Warnings warnings;
  return Session(Course(std::move(level), tuning, Records({}, warnings)));
}

inline Session session_in(std::string_view drawing, const Tuning& tuning = {}) {
  return session_in(parse_text_room(drawing, "room"), tuning);
}

inline void feed(Session& session, std::string_view script, const Tuning& tuning = {},
                 const Tuning* rival = nullptr) {
  Warnings warnings;
  for_each_input(parse_script(script, "script"),
                 [&](const Input& input) { session.step(tuning, input, rival, warnings); });
}

}  // namespace hangtime
