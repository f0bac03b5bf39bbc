// The commands that pause, scrub and slow the game, and those that control the route check.
#include "workbench/apply.hpp"
#include "workbench/sketching.hpp"

namespace hangtime {
namespace {

struct PlayHandler {
  WorkbenchState& state;
  Host& host;
  Session& session = state.session;

  // Presses made during a pause were not meant for the step after it, so they are thrown away.
  void operator()(command::TogglePause /*command*/) const {
    session.set_paused(!session.is_paused());
    host.take_input();
  }

  void operator()(command::StepBy step) const { session.move_by(step.steps); }
  void operator()(command::Seek seek) const { session.seek(seek.index); }
  void operator()(command::CycleSpeed /*command*/) const { session.next_slowdown(); }
  void operator()(command::LeaveReplay /*command*/) const { session.leave_replay(); }

  void operator()(command::ToggleRouteGhost /*command*/) const {
    const RouteStatus& status = state.routes.live();
    if (state.route_ghost || !status.has_fresh_route()) {
      return state.route_ghost.reset();
    }
    start_ghost(state.document.values(), status.answer->route);
  }

  void operator()(command::ToggleRemedies /*command*/) const {
    state.routes.toggle_remedies(state.settings.units);
  }

  void operator()(const command::WatchRemedy& watch) const {
    if (const auto& remedies = state.routes.remedies()) {
      start_ghost(watch.remedy.applied_to(remedies->tuning), watch.remedy.route);
    }
  }

  void start_ghost(const Tuning& tuning, std::shared_ptr<const routing::Route> route) const {
    leave_sketch_pad(state);
    state.route_ghost.emplace(session.play().shared_level(), tuning, std::move(route));
    if (session.is_paused()) {
      (*this)(command::TogglePause{});
    }
  }

  void operator()(command::StopRouteGhost /*command*/) const { state.route_ghost.reset(); }

  void operator()(const command::SetRouteTarget& target) const {
    if (state.routes.takes_target()) {
      state.routes.set_target(target.position);
    }
  }

  void operator()(command::ScanSlider scan) const {
    state.settings.show_route = true;
    state.routes.scan_slider(scan.parameter);
  }

  void operator()(command::FitReachPicture fit) const { state.routes.fit_picture_in(fit.pixels); }
};

}  // namespace

void apply_command(WorkbenchState& state, Host& host, const command::PlayCommand& command) {
  std::visit(PlayHandler{state, host}, command);
}

}  // namespace hangtime
