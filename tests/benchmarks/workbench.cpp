#include "workbench.hpp"

#include <malloc.h>

#include "platform/system.hpp"
#include "support/sdl_events.hpp"
#include "support/sessions.hpp"
#include "ui/imgui_renderer.hpp"
#include "ui/overlays/overlays.hpp"

namespace hangtime {
namespace {

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void hold_keys(Devices& devices, const Input& input) {
  for (const ButtonInfo& info : kButtonTable) {
    const bool down = input.held.with_x(static_cast<int>(input.dir)).has(info.button) ||
                      input.pressed.has(info.button);
    devices.handle(
        key_event(devices.bindings().keys[index_of(action_of(info.button))].front(), down));
  }
}

void draw_previews_alone(const App& app, const Session& session, const Previews& previews,
                         const Tuning& tuning) {
  const Snapshot snapshot = session.play().snapshot(1, {900, 720});
  ImGui::NewFrame();
  {
    Hud hud(app.screen().widgets().theme, snapshot, 1);
    draw_previews(hud, session, previews, tuning, {}, "B");
  }
  ImGui::Render();
  render_draw_data(app.window().renderer(), *ImGui::GetDrawData(), 1);
  SDL_RenderFlush(app.window().renderer());
}

// The first level, repeated across and down. Its letters that need an @ line are left out.
Level large_sketch_room() {
  const Level level = shipped_level("");
  std::string text;
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 500; ++column) {
      const Tile tile = level.tiles.at(column % level.tiles.columns(), row % level.tiles.rows());
      const bool is_left_out =
          tile == Tile::berry || tile == Tile::ramp_longer || tile == Tile::ramp_taller;
      text += is_left_out ? '.' : letter_of(tile);
    }
    text += '\n';
  }
  const Sketch sketch(text);
  const GridCell spawn = sketch.cell_at(level.room.spawn - Vec2{0, 1});
  return text_room_without_file(edited(sketch, edit::Stroke{Brush::spawn, {spawn}}).sketch.text(),
                                "Large");
}

}  // namespace

Startup benchmark_startup(Level level, const Tuning& tuning) {
  Warnings warnings;
  const Resources resources(ShippedFiles::beside(program_folder()));
  return {.setup = {resources, resources.presets.open("", warnings), tuning, std::move(level)},
          .shipped_bindings = shipped_bindings(),
          .software = true};
}

void time_previews(benchmark::State& state, const char* level, const char* route,
                   const Tuning& tuning) {
  App app(benchmark_startup(shipped_level(level), tuning));
  app.frame(0, 60);
  Session session = session_in(shipped_level(level), tuning);
  Warnings warnings;
  for (const Input& input : inputs_of(recorded_route(route))) {
    session.step(tuning, input, nullptr, warnings);
  }
  Settings settings;
  settings.show_standing_arcs = true;
  Previews previews;
  const auto steps = std::ssize(session.play().history());
  std::int64_t what_ifs = 0;
  while (state.KeepRunning()) {
    for (std::int64_t at = 0; at < steps; ++at) {
      Tuning dragged = tuning;
      dragged.grav -= 0.01 * static_cast<double>(1 + at % 5);
      session.seek(at);
      previews.update(session, dragged, nullptr, settings);
      draw_previews_alone(app, session, previews, dragged);
      what_ifs += previews.what_if() ? 1 : 0;
    }
  }
  if (what_ifs < steps * 3 / 4) {
    state.SkipWithError("the what-if path was too seldom there");
  }
  state.SetItemsProcessed(state.iterations() * steps);
}

void time_sketching(benchmark::State& state, bool strokes) {
  constexpr int kFrames = 300;
  constexpr int kFramesAStroke = 30;
  App app(benchmark_startup(large_sketch_room(), {}));
  CommandQueue& commands = app.workbench().commands();
  double now = 0;
  app.frame(now, 60);
  // Entered from play, the pad keeps the view, so both kinds of frame draw the same tiles.
  if (strokes) {
    commands.issue(command::ToggleSketch{});
  }
  app.frame(now, 60);
  edit::Stroke stroke;
  bool was_shown = true;
  while (state.KeepRunning()) {
    for (int frame = 0; frame < kFrames; ++frame) {
      const GridCell cell{10 + frame % kFramesAStroke, frame / kFramesAStroke};
      stroke.path.push_back(cell);
      if (strokes && stroke.path.size() < kFramesAStroke) {
        commands.issue(command::PreviewEdit{stroke});
      } else if (strokes) {
        commands.issue(command::ApplyEdit{std::exchange(stroke, {})});
      }
      app.frame(now += 1.0 / kStepsPerSecond, 60);
      was_shown =
          was_shown && app.workbench().state().level().tiles.at(cell.x, cell.y) == Tile::solid;
    }
  }
  if (strokes && !was_shown) {
    state.SkipWithError("a stroke did not show on the next frame");
  }
  state.SetItemsProcessed(state.iterations() * kFrames);
}

void play_for_an_hour(benchmark::State& state) {
  constexpr int kMinute = 60 * kStepsPerSecond;
  App app(benchmark_startup(shipped_level(""), {}));
  Workbench& workbench = app.workbench();
  workbench.commands().issue(command::SetFlag{&Settings::show_trail, true});
  workbench.commands().issue(command::SetFlag{&Settings::show_timeline, true});
  workbench.commands().issue(command::Pin{});
  std::vector<Input> inputs = inputs_of(recorded_route());
  inputs.push_back({.pressed = {Button::respawn}});
  while (state.KeepRunning()) {
    for (int step = 1; step <= 60 * kMinute; ++step) {
      const double now = 1.0 * step / kStepsPerSecond;
      hold_keys(app.devices(), inputs[static_cast<std::size_t>(step) % inputs.size()]);
      workbench.update({.now = now, .ticks = 1});
      if (step % kStepsPerSecond == 0) {
        workbench.commands().issue(
            command::SetParameter{find_parameter("grav"), 0.3 + 0.0001 * (step % 600)});
        app.frame(0, 60);  // at a fixed time, so that it draws and takes no step of its own
      }
      if (step == 20 * kMinute) {
        state.counters["bytes_at_20"] = heap_bytes();
      }
    }
  }
  state.counters["bytes_at_60"] = heap_bytes();
}

}  // namespace hangtime
