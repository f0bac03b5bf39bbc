#include "workbench.hpp"

#include <malloc.h>

#include "support/sdl_events.hpp"
#include "ui/imgui_renderer.hpp"
#include "ui/overlays/overlays.hpp"

namespace hangtime {
namespace {

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void draw_previews_alone(const App& app) {
  const Shot shot = app.play().shot(1, {900, 720});
  ImGui::NewFrame();
  {
    Hud hud(app.theme(), shot, 1);
    draw_previews(hud, app.workspace());
  }
  ImGui::Render();
  render_draw_data(app.window().renderer(), *ImGui::GetDrawData(), 1);
  SDL_RenderFlush(app.window().renderer());
}

}  // namespace

Startup benchmark_startup(Level level, const Tuning& tuning) {
  Warnings warnings;
  const Shipped shipped = Shipped::beside(Owned<char>(SDL_GetBasePath()).get());
  return {.shipped = shipped,
          .opened = shipped.open_tuning("", warnings),
          .values = tuning,
          .level = std::move(level),
          .shipped_bindings = shipped_bindings(),
          .software = true};
}

void time_previews(benchmark::State& state, const char* level, const char* route,
                   const Tuning& tuning) {
  App app(benchmark_startup(shipped_in_source().open_level(level), tuning));
  const Workspace& workspace = app.workspace();
  workspace.settings.show_standing_arcs = true;
  app.frame(0);
  Warnings warnings;
  for (const Input& input : inputs_of(recorded_route(route))) {
    workspace.session.step(tuning, input, nullptr, warnings);
  }
  const auto steps = std::ssize(app.play().history());
  std::int64_t what_ifs = 0;
  while (state.KeepRunning()) {
    for (std::int64_t at = 0; at < steps; ++at) {
      Tuning& dragged = workspace.document.values();
      dragged.grav = tuning.grav - 0.01 * static_cast<double>(1 + at % 5);
      workspace.session.seek(at);
      workspace.previews.update(app.play(), true, dragged, workspace.settings);
      benchmark::DoNotOptimize(workspace.previews.measurements_of(dragged));
      draw_previews_alone(app);
      what_ifs += workspace.previews.what_if() ? 1 : 0;
    }
  }
  if (what_ifs < steps * 3 / 4) {
    state.SkipWithError("the what-if path was too seldom there");
  }
  state.SetItemsProcessed(state.iterations() * steps);
}

void play_for_an_hour(benchmark::State& state) {
  constexpr int kMinute = 60 * kStepsPerSecond;
  App app(benchmark_startup(shipped_in_source().open_level(""), {}));
  const Workspace& workspace = app.workspace();
  workspace.settings.show_trail = workspace.settings.show_timeline = true;
  workspace.document.pin();
  std::vector<Input> inputs = inputs_of(recorded_route());
  inputs.push_back({.respawn = true});
  Warnings warnings;
  while (state.KeepRunning()) {
    for (int step = 1; step <= 60 * kMinute; ++step) {
      workspace.session.step(workspace.document.values(),
                             inputs[static_cast<std::size_t>(step) % inputs.size()],
                             workspace.document.other_values(), warnings);
      if (step % kStepsPerSecond == 0) {
        workspace.document.values().grav = 0.3 + 0.0001 * (step % 600);
        app.frame(1.0 * step / kStepsPerSecond);
      }
      if (step == 20 * kMinute) {
        state.counters["bytes_at_20"] = heap_bytes();
      }
    }
  }
  state.counters["bytes_at_60"] = heap_bytes();
}

}  // namespace hangtime
