// Tests as tables of input and expected speed, played on a flat floor.
#pragma once

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {

struct Table {
  std::string name;
  Movement tuning;
  std::string script;
  std::vector<double> speeds;  // after each frame
};

inline void expect_speeds(const std::vector<Table>& tables, double Vec2::*axis) {
  for (const Table& table : tables) {
    const Trace trace = play(kFlat, table.script, table.tuning);
    ASSERT_EQ(trace.size(), table.speeds.size() + 1) << table.name;
    for (std::size_t frame = 1; frame < trace.size(); ++frame) {
      EXPECT_NEAR(trace[frame].motor.velocity.*axis, table.speeds[frame - 1], kRounding)
          << table.name << ", frame " << frame;
    }
  }
}

}  // namespace hangtime
