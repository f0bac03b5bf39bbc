// The route check as the game runs it: searches that follow the tuning from the background.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <utility>

#include "analysis/route/slider_search.hpp"
#include "game/course.hpp"
#include "game/route/reach_picture.hpp"
#include "game/route/worker.hpp"

namespace hangtime {

// What is known of one tuning. Until its search has news, that of the tuning before is kept.
struct RouteNews {
  std::shared_ptr<const routing::Answer> answer;  // null before the first
  std::shared_ptr<const routing::Answer> reach;   // the last that had been all over the level
  bool answer_is_fresh = false;                   // for the tuning as it is now
  bool reach_is_fresh = false;
  bool searching = false;
};

struct SliderMarks {
  const Parameter* parameter = nullptr;  // null unless they were asked for
  routing::VerdictsByValue marks{};
  bool searching = false;
};

class RouteCheck {
 public:
  // Once a frame. It starts what is due, takes in what has come, and waits for nothing. Tunings are
  // as the user has them, and `pinned` may be null.
  void update(const Course& course, const Tuning& tuning, const Tuning* pinned);

  // Ends every search, and forgets what was found.
  void stop();

  [[nodiscard]] const RouteNews& live() const { return live_.news; }

  // It changes with the level, the physics and the target.
  [[nodiscard]] std::uint64_t question_number() const { return question_number_; }

  // Null until the first is ready. Whatever tints the room goes by its `reach`.
  [[nodiscard]] const std::shared_ptr<const ReachPicture>& picture() const { return picture_; }
  void fit_picture_in(SDL_Point pixels) { picture_size_ = pixels; }

  // In a level with no goal. It goes to the nearest place where the body fits.
  [[nodiscard]] bool takes_target() const;
  void set_target(Vec2 place);
  [[nodiscard]] const std::optional<Box>& target() const { return target_; }

  [[nodiscard]] const SliderMarks& slider() const { return slider_; }
  void mark_slider(const Parameter* parameter);  // null for none

  // The parameter of the physics that changed last, or else gravity.
  [[nodiscard]] const Parameter& last_changed() const { return *last_changed_; }

 private:
  struct Report {
    std::shared_ptr<const routing::Answer> answer{};
    bool covers_level = false;
    routing::VerdictsByValue marks{};
    bool last = false;
  };

  struct Side {
    std::optional<routing::Question> question;
    RouteNews news;
  };

  [[nodiscard]] routing::Question question_for(const Tuning& tuning) const;
  bool ask(Side& side, const std::optional<routing::Question>& question);
  void start_search(const Side& side, Worker<Report>& thread);
  void take_in(Side& side, const Report& report);
  void update_pinned_and_slider(const Tuning* pinned);
  void update_picture();

  std::shared_ptr<const Level> level_;
  std::string room_print_;
  Tuning tuning_;
  const Parameter* last_changed_ = find_parameter("grav");
  std::optional<Box> target_;
  std::uint64_t question_number_ = 0;
  Side live_;
  Side pinned_;
  std::deque<std::pair<routing::Question, Report>>
      remembered_;  // so that a swap or an undo is at once
  SliderMarks slider_;
  std::optional<routing::Question> swept_;  // that the marks are for
  SDL_Point picture_size_{1, 1};
  std::pair<ReachPair, std::pair<int, int>> painted_;
  std::shared_ptr<const ReachPicture> picture_;
  Worker<Report> live_thread_;
  Worker<Report> second_thread_;  // for the pinned tuning, and then a slider
  Worker<std::shared_ptr<const ReachPicture>> painter_;
};

}  // namespace hangtime
