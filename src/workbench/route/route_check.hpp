// The in-game route check. It searches for a route to the goal in the background, and starts again
// whenever the tuning or the level changes.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "analysis/route/slider_scan.hpp"
#include "workbench/play/course.hpp"
#include "workbench/route/easiest_finder.hpp"
#include "workbench/route/reach_picture.hpp"
#include "workbench/route/remedy_finder.hpp"
#include "workbench/route/search_jobs.hpp"

namespace hangtime {

// The search results for one tuning. The previous tuning's results stay until the new search
// reports.
struct RouteStatus {
  std::shared_ptr<const routing::Answer> answer;  // null until the first report
  std::shared_ptr<const routing::Answer> reach;   // the latest answer that covered the whole level
  bool answer_is_fresh = false;                   // true if `answer` is for the current tuning
  bool reach_is_fresh = false;
  bool searching = false;
  bool has_accepted_route = false;  // the search goes on only to find what else can be reached

  [[nodiscard]] bool has_fresh_route() const { return answer_is_fresh && answer->route; }

  // Whether the search has at least looked over the whole level, and has found no route.
  [[nodiscard]] bool lacks_route() const {
    return answer_is_fresh && !answer->route && answer->verdict != routing::Verdict::no_goal &&
           (reach_is_fresh || answer->verdict != routing::Verdict::unfinished);
  }

  // Null unless it is for the current tuning.
  [[nodiscard]] const routing::Shortfall* shortfall() const {
    return answer_is_fresh ? answer->shortfall.get() : nullptr;
  }
};

struct SliderVerdicts {
  const Parameter* parameter = nullptr;  // null unless a slider scan was requested
  routing::VerdictsByValue verdicts{};
  bool searching = false;
};

class RouteCheck {
 public:
  // `make_runner` is called five times: for each A/B side's search, for painting the minimap, for
  // remedies, and for the easiest route.
  explicit RouteCheck(const std::function<std::unique_ptr<JobRunner>()>& make_runner)
      : live_worker_(make_runner()),
        second_worker_(make_runner()),
        painter_(make_runner()),
        remedy_finder_(make_runner()),
        easiest_finder_(make_runner()) {}

  // Call this once a frame. It starts any searches that are due and collects their results, without
  // blocking. `pinned` is the other A/B tuning, or null.
  void update(const Course& course, const Tuning& tuning, const Tuning* pinned);

  // Ends every search, and forgets what was found.
  void stop();

  [[nodiscard]] const RouteStatus& live() const { return live_.status; }

  // This number changes whenever the level, the physics or the target does.
  [[nodiscard]] std::uint64_t question_number() const { return question_number_; }

  // The minimap is null until first painted. The room overlay also takes its tints from the
  // picture's `reach`, so that the two agree.
  [[nodiscard]] const std::shared_ptr<const ReachPicture>& picture() const { return picture_; }
  [[nodiscard]] Vec2i picture_size() const { return picture_size_; }
  void fit_picture_in(Vec2i pixels) { picture_size_ = pixels; }

  // A level with no goal takes a target instead. set_target moves the target to the nearest place
  // where the body fits.
  [[nodiscard]] bool takes_target() const;
  void set_target(Vec2 place);
  [[nodiscard]] const std::optional<Box>& target() const { return target_; }

  [[nodiscard]] const SliderVerdicts& slider() const { return slider_; }
  void scan_slider(const Parameter* parameter);  // null ends the scan

  // The changes that would give a route. They are looked for on request, and are forgotten when the
  // question changes or a route turns up.
  [[nodiscard]] const auto& remedies() const { return remedy_finder_.remedies(); }
  void toggle_remedies(const Units& units);

  // Returns the physics parameter that was edited last, or gravity before any edit.
  [[nodiscard]] const Parameter& last_changed() const { return *last_changed_; }

 private:
  struct Side {
    std::optional<routing::Question> question;
    RouteStatus status;
  };

  // The inputs that a slider scan depends on. The scanned parameter is fixed at its minimum here,
  // so that moving its own slider does not restart the scan.
  struct ScanKey {
    Movement movement;
    std::optional<Box> target;

    bool operator==(const ScanKey&) const = default;
  };

  using Painter = Worker<std::shared_ptr<const ReachPicture>>;

  [[nodiscard]] routing::Question question_for(const Tuning& tuning) const;
  bool set_question(Side& side, const std::optional<routing::Question>& question);
  void start_search(const Side& side, SearchWorker& worker);
  void apply_report(Side& side, const SearchReport& report);
  void update_pinned_and_slider(const Tuning* pinned);
  [[nodiscard]] std::optional<ScanKey> wanted_scan() const;
  void update_easiest();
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
  std::deque<std::pair<routing::Question, SearchReport>> cache_;
  SliderVerdicts slider_;
  std::optional<ScanKey> scanned_;  // the inputs that `slider_` was scanned with
  Vec2i picture_size_{1, 1};
  std::pair<ReachPair, Vec2i> painted_;
  std::shared_ptr<const ReachPicture> picture_;
  SearchWorker live_worker_;
  SearchWorker second_worker_;  // searches the pinned tuning, then runs the slider scan
  Painter painter_;
  RemedyFinder remedy_finder_;
  EasiestFinder easiest_finder_;
};

}  // namespace hangtime
