#include "workbench/route/route_check.hpp"

#include <algorithm>

#include "sim/free_place.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kSearchBytes = routing::kDefaultSearchBytes / 2;  // two run at once
constexpr std::size_t kMostCached = 4;

}  // namespace

routing::Question RouteCheck::question_for(const Tuning& tuning) const {
  return {.physics = physics_for(tuning, level_->room.tile_size),
          .whole_reach = true,
          .target = target_,
          .most_bytes = kSearchBytes,
          .finds_shortfall = true};
}

void RouteCheck::update(const Course& course, const Tuning& tuning, const Tuning* pinned) {
  if (level_ == nullptr || room_fingerprint_ != course.room_fingerprint()) {
    const Parameter* scanned = slider_.parameter;
    stop();
    slider_.parameter = scanned;
    level_ = course.play().shared_level();
    room_fingerprint_ = course.room_fingerprint();
    tuning_ = tuning;
  }
  if (tuning.tile_size != tuning_.tile_size) {
    remedy_finder_.stop();  // its numbers are in the old pixels, even if the physics is the same
  }
  if (const auto edits = edits_between(std::exchange(tuning_, tuning), tuning);
      edits.size() == 1 && is_physics(*edits[0].parameter) &&
      edits[0].parameter->dimension != Dimension::flag) {
    last_changed_ = edits[0].parameter;
  }
  if (set_question(live_, question_for(tuning))) {
    ++question_number_;
    remedy_finder_.stop();
    easiest_finder_.stop();
    start_search(live_, live_worker_);
  }
  if (const auto report = live_worker_.take()) {
    apply_report(live_, *report);
  }
  if (live_.status.has_fresh_route()) {
    remedy_finder_.stop();
  }
  remedy_finder_.update();
  update_pinned_and_slider(pinned);
  update_easiest();
  update_picture();
}

void RouteCheck::stop() {
  if (std::exchange(level_, nullptr) == nullptr) {
    return;
  }
  ++question_number_;
  live_worker_.stop();
  second_worker_.stop();
  painter_.stop();
  remedy_finder_.stop();
  easiest_finder_.clear();
  live_ = pinned_ = {};
  cache_.clear();
  slider_ = {};
  scanned_.reset();
  target_.reset();
  painted_ = {ReachPair{}, Vec2i{}};
  picture_.reset();
}

// Sets the side's question, and reuses a cached result if there is one. Returns true if the
// question changed.
bool RouteCheck::set_question(Side& side, const std::optional<routing::Question>& question) {
  if (side.question == question) {
    return false;
  }
  side.question = question;
  side.status = question ? RouteStatus{side.status.answer, side.status.reach, false, false, true}
                         : RouteStatus{};
  for (const auto& [asked, report] : cache_) {
    if (asked == question) {
      side.status = {report.answer, report.answer, true, true, false};
    }
  }
  return true;
}

void RouteCheck::start_search(const Side& side, SearchWorker& worker) {
  if (!side.status.searching) {
    return worker.stop();
  }
  worker.start(route_search_job(level_, *side.question));
}

void RouteCheck::apply_report(Side& side, const SearchReport& report) {
  side.status = {report.answer, report.covers_level ? report.answer : side.status.reach,
                 true,          report.covers_level,
                 !report.last,  report.has_accepted_route};
  if (report.last) {
    cache_.emplace_front(*side.question, report);
  }
  if (cache_.size() > kMostCached) {
    cache_.pop_back();
  }
}

void RouteCheck::update_pinned_and_slider(const Tuning* pinned) {
  if (set_question(pinned_,
                   pinned == nullptr ? std::nullopt : std::optional(question_for(*pinned)))) {
    start_search(pinned_, second_worker_);
    scanned_ = slider_.searching ? std::nullopt : scanned_;
  }
  const std::optional<ScanKey> wanted = wanted_scan();
  if (!wanted) {
    slider_.searching = false;
  }
  if (scanned_ != wanted) {
    slider_ = {slider_.parameter, {}, wanted.has_value()};
    scanned_ = pinned_.status.searching ? std::nullopt : wanted;
    if (scanned_) {
      second_worker_.start(
          slider_scan_job(level_, {{}, false, target_, kSearchBytes}, tuning_, *slider_.parameter));
    }
  }
  if (const auto report = second_worker_.take(); report && report->answer) {
    apply_report(pinned_, *report);
  } else if (report) {
    slider_ = {slider_.parameter, report->verdicts, !report->last};
  }
}

std::optional<RouteCheck::ScanKey> RouteCheck::wanted_scan() const {
  if (slider_.parameter == nullptr || (takes_target() && !target_)) {
    return std::nullopt;
  }
  Tuning others = tuning_;
  set_value(others, *slider_.parameter, slider_.parameter->slider.min);
  return ScanKey{others, target_};
}

// The easiest route comes last: after the first map of the reach, the pinned side and a scan.
void RouteCheck::update_easiest() {
  RouteStatus& status = live_.status;
  if (status.has_fresh_route() && (status.has_accepted_route || !status.searching)) {
    const bool may_run = status.reach_is_fresh && !pinned_.status.searching && !slider_.searching;
    status.answer = easiest_finder_.update(level_, *live_.question, status.answer, may_run);
  }
}

void RouteCheck::update_picture() {
  if (const auto picture = painter_.take()) {
    picture_ = *picture;
  }
  // Unlike a search, painting is never interrupted. Otherwise a stream of new answers would keep
  // the minimap blank.
  const bool is_painting = painted_.first.live && (!picture_ || picture_->reach != painted_.first);
  const ReachPair reach{
      live_.status.reach ? live_.status.reach : live_.status.answer,
      pinned_.status.reach_is_fresh && live_.status.reach ? pinned_.status.reach : nullptr};
  const std::pair wanted{reach, picture_size_};
  if (reach.live && !is_painting && std::exchange(painted_, wanted) != wanted) {
    painter_.start([level = level_, reach, size = picture_size_] {
      return Painter::Progress{
          false, std::make_shared<ReachPicture>(paint_reach(level->room, reach, size))};
    });
  }
}

bool RouteCheck::takes_target() const {
  return level_ != nullptr && (level_->room.kinds & bit_of(ShapeKind::goal)) == 0;
}

void RouteCheck::set_target(Vec2 place) {
  const Room& room = level_->room;
  const Physics physics = physics_for(tuning_, room.tile_size);
  const Vec2 size{physics.body_width, physics.body_height};
  const Vec2 feet{place.x, std::min(place.y + size.y / 2, room.bounds.bottom)};
  target_ = Body{nearest_free_place({feet, size}, {room, 0, Surfaces::kEveryMover}), size}.box();
}

void RouteCheck::toggle_remedies(const Units& units) {
  if (remedies()) {
    remedy_finder_.stop();
  } else if (live_.status.lacks_route()) {
    remedy_finder_.start(level_, question_for(tuning_), tuning_, units);
  }
}

void RouteCheck::scan_slider(const Parameter* parameter) {
  if (!pinned_.status.searching) {
    second_worker_.stop();
  }
  slider_ = {parameter, {}, parameter != nullptr};
  scanned_.reset();
}

}  // namespace hangtime
