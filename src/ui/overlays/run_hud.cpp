#include "ui/overlays/run_hud.hpp"

#include <fmt/format.h>

#include "workbench/level_rules.hpp"

namespace hangtime {
namespace {

std::string berry_tally(const Play& play) {
  const std::size_t count = play.level().room.berry_count;
  return count == 0 ? ""
                    : fmt::format("{} of {} {}", play.world().berries.count(), count,
                                  play.level().imported ? "pickups" : "berries");
}

std::string best_line(const Session& session, bool is_unsaved_sketch) {
  const Course& course = session.course();
  if (session.chosen_start()) {
    return "From here: sets no best time";
  }
  if (is_unsaved_sketch) {
    return "Unsaved: sets no best time";
  }
  if (course.is_assisted() && course.play().world().run_steps > 0) {
    return "Assisted: sets no best time";
  }
  if (course.is_retuned()) {
    return "Retuned: sets no best time";
  }
  const auto best = course.best();
  return best ? "Best " + run_time(best->steps) : "";
}

std::string verdict(const Finish& finish, std::int64_t steps, std::string_view why_uncounted) {
  if (!finish.counted) {
    return fmt::format("{}, so it sets no best time.", why_uncounted);
  }
  if (!finish.best_before) {
    return "Your first finish with these numbers.";
  }
  const std::int64_t best = finish.best_before->steps;
  const double gap = std::abs(static_cast<double>(steps - best)) / kStepsPerSecond;
  if (steps == best) {
    return "Level with your best time.";
  }
  return steps < best ? fmt::format("A new best time, by {:.2f} s!", gap)
                      : fmt::format("{:.2f} s behind your best time.", gap);
}

void draw_finish(Hud& hud, const Play& play, const Finish& finish, const Devices& devices,
                 std::string_view why_uncounted) {
  const std::int64_t steps = play.world().run_steps;
  Card card{"Goal in " + run_time(steps), verdict(finish, steps, why_uncounted), {}, kGold};
  if (!play.level().info.next.empty()) {
    card.hints.push_back(hint_for(devices, Action::next, "next level"));
  }
  card.hints.push_back(hint_for(devices, action_of(Button::respawn), "play again"));
  hud.stack_card(card);
}

// Returns the badges for any special mode: replay, A/B side, pause or slow motion.
std::vector<std::string> badges(const Session& session, const Document& document) {
  std::vector<std::string> texts;
  if (session.is_watching()) {
    texts.emplace_back("Replay");
  } else if (document.is_pinned()) {
    texts.emplace_back(document.is_on_b() ? "Playing B" : "Playing A");
  }
  if (session.is_paused()) {
    texts.emplace_back(session.is_paused_at_a_miss() ? "Paused at the miss" : "Paused");
  } else if (session.slowdown() > 1) {
    texts.push_back(fmt::format("1/{} speed", session.slowdown()));
  }
  return texts;
}

}  // namespace

std::string run_time(std::int64_t steps) {
  const std::int64_t hundredths = (steps * 100 + kStepsPerSecond / 2) / kStepsPerSecond;
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

void draw_run(Hud& hud, const Session& session, const Document& document, const Devices& devices,
              bool is_unsaved_sketch) {
  const Course& course = session.course();
  const Play& play = course.play();
  hud.draw_clock(play.level().info.title, run_time(play.world().run_steps), berry_tally(play),
                 best_line(session, is_unsaved_sketch));
  hud.draw_badges(badges(session, document));
  if (const auto& finish = course.finish()) {
    draw_finish(hud, play, *finish, devices,
                session.chosen_start() ? "It began at a place of your choosing"
                : is_unsaved_sketch    ? "The sketch is not saved"
                                       : "It was retuned, slowed, rewound or replayed");
  } else if (shows_preset_offer(session, document)) {
    hud.stack_card({"",
                    fmt::format("This level was made for the {} preset.",
                                offered_preset(play.level(), document)),
                    {hint_for(devices, Action::preset, "use it")},
                    kTeal});
  }
}

}  // namespace hangtime
