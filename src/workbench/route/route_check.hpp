// The route check as the game runs it: searches that follow the tuning from the background.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "analysis/route/slider_scan.hpp"
#include "workbench/play/course.hpp"
#include "workbench/route/reach_picture.hpp"
#include "workbench/route/search_jobs.hpp"

namespace hangtime {

// What is known of one tuning. Until its search has news, that of the tuning before is kept.
struct RouteStatus {
  std::shared_ptr<const routing::Answer> answer;  // null before the first
  std::shared_ptr<const routing::Answer> reach;   // the last that had been all over the level
  bool answer_is_fresh = false;                   // for the tuning as it is now
  bool reach_is_fresh = false;
  bool searching = false;

  [[nodiscard]] bool has_fresh_route() const { return answer_is_fresh && answer->route; }
};

struct SliderVerdicts {
  const Parameter* parameter = nullptr;  // null unless they were asked for
  routing::VerdictsByValue verdicts{};
  bool searching = false;
};

class RouteCheck {
 public:
  // It takes three runners: one for each side of A/B, and one to paint the map.
  explicit RouteCheck(const std::function<std::unique_ptr<JobRunner>()>& make_runner)
      : live_worker_(make_runner()), second_worker_(make_runner()), painter_(make_runner()) {}

  // Once a frame. It starts the searches that are due, takes in their results, and never waits.
  // `pinned` may be null.
  void update(const Course& course, const Tuning& tuning, const Tuning* pinned);

  // Ends every search, and forgets what was found.
  void stop();

  [[nodiscard]] const RouteStatus& live() const { return live_.status; }

  // It changes with the level, the physics and the target.
  [[nodiscard]] std::uint64_t question_number() const { return question_number_; }

  // Null until the first is ready. Whatever tints the room goes by its `reach`.
  [[nodiscard]] const std::shared_ptr<const ReachPicture>& picture() const { return picture_; }
  [[nodiscard]] Vec2i picture_size() const { return picture_size_; }
  void fit_picture_in(Vec2i pixels) { picture_size_ = pixels; }

  // In a level with no goal. It goes to the nearest place where the body fits.
  [[nodiscard]] bool takes_target() const;
  void set_target(Vec2 place);
  [[nodiscard]] const std::optional<Box>& target() const { return target_; }

  [[nodiscard]] const SliderVerdicts& slider() const { return slider_; }
  void scan_slider(const Parameter* parameter);  // null for none

  // The parameter of the physics that changed last, or else gravity.
  [[nodiscard]] const Parameter& last_changed() const { return *last_changed_; }

 private:
  struct Side {
    std::optional<routing::Question> question;
    RouteStatus status;
  };

  // What a slider scan's verdicts depend on. The slider's own value is set to its minimum here.
  struct ScanKey {
    Movement movement;
    std::optional<Box> target;

    bool operator==(const ScanKey&) const = default;
  };

  using Painter = Worker<std::shared_ptr<const ReachPicture>>;

  [[nodiscard]] routing::Question question_for(const Tuning& tuning) const;
  bool ask(Side& side, const std::optional<routing::Question>& question);
  void start_search(const Side& side, SearchWorker& worker);
  void take_in(Side& side, const SearchReport& report);
  void update_pinned_and_slider(const Tuning* pinned);
  [[nodiscard]] std::optional<ScanKey> wanted_scan() const;
  void update_picture();

  std::shared_ptr<const Level> level_;
  std::string room_fingerprint_;
  Tuning tuning_;
  const Parameter* last_changed_ = find_parameter("grav");
  std::optional<Box> target_;
  std::uint64_t question_number_ = 0;
  Side live_;
  Side pinned_;
  // Finished searches, so that a swap or an undo is answered at once.
  std::deque<std::pair<routing::Question, SearchReport>> remembered_;
  SliderVerdicts slider_;
  std::optional<ScanKey> scanned_;  // that the verdicts are for
  Vec2i picture_size_{1, 1};
  std::pair<ReachPair, Vec2i> painted_;
  std::shared_ptr<const ReachPicture> picture_;
  SearchWorker live_worker_;
  SearchWorker second_worker_;  // for the pinned tuning, and then a slider
  Painter painter_;
};

}  // namespace hangtime
