#include "game/route/route_check.hpp"

#include <algorithm>
#include <chrono>

#include "io/replay.hpp"
#include "sim/free_place.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kSearchBytes = routing::kDefaultSearchBytes / 2;  // two run at once
constexpr std::size_t kMostRemembered = 4;
constexpr std::chrono::milliseconds kReportEvery{300};

// So that a change of juice or camera starts no search.
Tuning physics_of(Tuning tuning) {
  for (const Parameter& parameter : parameters()) {
    if (!is_physics(parameter)) {
      set_value(tuning, parameter, value_of(Tuning{}, parameter));
    }
  }
  return tuning;
}

}  // namespace

routing::Question RouteCheck::question_for(const Tuning& tuning) const {
  return {scaled_to_tile(physics_of(tuning), level_->room.tile_size), true, target_, kSearchBytes};
}

void RouteCheck::update(const Course& course, const Tuning& tuning, const Tuning* pinned) {
  if (level_ == nullptr || room_print_ != course.room_print()) {
    const Parameter* marked = slider_.parameter;
    stop();
    slider_.parameter = marked;
    level_ = course.play().shared_level();
    room_print_ = course.room_print();
    tuning_ = tuning;
  }
  if (const auto edits = edits_between(std::exchange(tuning_, tuning), tuning);
      edits.size() == 1 && is_physics(*edits[0].parameter) &&
      edits[0].parameter->dimension != Dimension::flag) {
    last_changed_ = edits[0].parameter;
  }
  if (ask(live_, question_for(tuning))) {
    ++question_number_;
    start_search(live_, live_thread_);
  }
  if (const auto report = live_thread_.take()) {
    take_in(live_, *report);
  }
  update_pinned_and_slider(pinned);
  update_picture();
}

void RouteCheck::stop() {
  if (std::exchange(level_, nullptr) == nullptr) {
    return;
  }
  ++question_number_;
  live_thread_.drop();
  second_thread_.drop();
  painter_.drop();
  live_ = pinned_ = {};
  remembered_.clear();
  slider_ = {};
  swept_.reset();
  target_.reset();
  painted_ = {};
  picture_.reset();
}

// Says whether the question is new.
bool RouteCheck::ask(Side& side, const std::optional<routing::Question>& question) {
  if (side.question == question) {
    return false;
  }
  side.question = question;
  side.news =
      question ? RouteNews{side.news.answer, side.news.reach, false, false, true} : RouteNews{};
  for (const auto& [asked, report] : remembered_) {
    if (asked == question) {
      side.news = {report.answer, report.answer, true, true, false};
    }
  }
  return true;
}

void RouteCheck::start_search(const Side& side, Worker<Report>& thread) {
  if (!side.news.searching) {
    return thread.drop();
  }
  thread.start([level = level_, question = *side.question](const auto& line) {
    routing::Search search(level->room, question);
    std::pair<bool, bool> reported;
    auto due = std::chrono::steady_clock::now() + kReportEvery;
    for (bool more = true; more && line.is_wanted();) {
      more = search.go_on();
      const std::pair stage{search.has_easy_route(), search.has_seen_all_roughly() || !more};
      const auto now = std::chrono::steady_clock::now();
      if (std::exchange(reported, stage) != stage || now >= due || !more) {
        line.report({std::make_shared<routing::Answer>(search.answer()), stage.second, {}, !more});
        due = now + kReportEvery;
      }
    }
  });
}

void RouteCheck::take_in(Side& side, const Report& report) {
  side.news = {report.answer, report.covers_level ? report.answer : side.news.reach, true,
               report.covers_level, !report.last};
  if (report.last) {
    remembered_.emplace_front(*side.question, report);
  }
  if (remembered_.size() > kMostRemembered) {
    remembered_.pop_back();
  }
}

void RouteCheck::update_pinned_and_slider(const Tuning* pinned) {
  if (ask(pinned_, pinned == nullptr ? std::nullopt : std::optional(question_for(*pinned)))) {
    start_search(pinned_, second_thread_);
    swept_ = slider_.searching ? std::nullopt : swept_;
  }
  std::optional<routing::Question> wanted;
  if (slider_.parameter != nullptr && (!takes_target() || target_)) {
    wanted = {physics_of(tuning_), false, target_, kSearchBytes};
    set_value(wanted->tuning, *slider_.parameter, slider_.parameter->slider.min);
  }
  if (!wanted) {
    slider_.searching = false;
  }
  if (swept_ != wanted) {
    slider_ = {slider_.parameter, {}, wanted.has_value()};
    swept_ = pinned_.news.searching ? std::nullopt : wanted;
    if (swept_) {
      second_thread_.start(
          [level = level_, question = *swept_, parameter = slider_.parameter](const auto& line) {
            routing::SliderSearch search(level->room, question, *parameter);
            for (bool more = true; more && line.is_wanted();) {
              more = search.go_on();
              line.report({.marks = search.marks(), .last = !more});
            }
          });
    }
  }
  if (const auto report = second_thread_.take(); report && report->answer) {
    take_in(pinned_, *report);
  } else if (report) {
    slider_ = {slider_.parameter, report->marks, !report->last};
  }
}

void RouteCheck::update_picture() {
  if (const auto picture = painter_.take()) {
    picture_ = *picture;
  }
  // Unlike a search, a picture is let finish, or a stream of answers would leave it blank.
  const bool is_painting = painted_.first.live && (!picture_ || picture_->reach != painted_.first);
  const ReachPair reach{
      live_.news.reach ? live_.news.reach : live_.news.answer,
      pinned_.news.reach_is_fresh && live_.news.reach ? pinned_.news.reach : nullptr};
  const std::pair wanted{reach, std::pair{picture_size_.x, picture_size_.y}};
  if (reach.live && !is_painting && std::exchange(painted_, wanted) != wanted) {
    painter_.start([level = level_, reach, size = picture_size_](const auto& line) {
      line.report(std::make_shared<ReachPicture>(paint_reach(level->room, reach, size)));
    });
  }
}

bool RouteCheck::takes_target() const {
  return level_ != nullptr && (level_->room.kinds & bit_of(ShapeKind::goal)) == 0;
}

void RouteCheck::set_target(Vec2 place) {
  const Room& room = level_->room;
  const Tuning tuning = scaled_to_tile(tuning_, room.tile_size);
  const Vec2 size{tuning.body_width, tuning.body_height};
  const Vec2 feet{place.x, std::min(place.y + size.y / 2, room.bounds.bottom)};
  target_ = Body{nearest_free_place({feet, size}, {room, 0, Surfaces::kEveryMover}), size}.box();
}

void RouteCheck::mark_slider(const Parameter* parameter) {
  if (!pinned_.news.searching) {
    second_thread_.drop();
  }
  slider_ = {parameter, {}, parameter != nullptr};
  swept_.reset();
}

}  // namespace hangtime
