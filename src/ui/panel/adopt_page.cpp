#include "ui/panel/adopt_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "analysis/trials.hpp"
#include "base/text.hpp"
#include "ui/panel/script_rows.hpp"

namespace hangtime {
namespace {

std::string adopted_jump_text(const Tuning& tuning) {
  const Trials trials;
  const Rise rise = trials.rise(trials.at_rest(tuning), tuning, 0, kMostTrialSteps);
  return rise.ended ? fmt::format("This jump rises {} px, or {:.1f} tiles.",
                                  figure_text(rise.height), rise.height / tuning.tile_size)
                    : "This jump is still rising after ten minutes.";
}

}  // namespace

void AdoptPage::open() {
  engine_ = settings_.engine;
  tile_size_ = shown_.values.tile_size;
  pixels_per_unit_ = settings_.units.pixels_per_unit;
}

command::Adopt AdoptPage::request() const {
  const std::size_t engine = index_of(engine_);
  return {
      typed_.at(engine), {engine_, settings_.stepping.at(engine), pixels_per_unit_}, tile_size_};
}

bool AdoptPage::draw() {
  widgets_.caption(
      "Type the numbers from your player's script, and it moves here as it does there.");
  engine_ = static_cast<Engine>(widgets_.tabs(kEngineTitles, index_of(engine_)));
  ImGui::PushID(static_cast<int>(engine_));
  for (const ControllerField& field : kControllerFields) {
    draw_number(field);
  }
  ImGui::Separator();
  draw_stepping_rows(widgets_, request().setup.stepping, [this, engine = engine_](Stepping next) {
    commands_.issue(command::SetStepping{engine, next});
  });
  draw_scale();
  ImGui::PopID();
  ImGui::Separator();
  draw_outcome();
  ImGui::BeginDisabled(is_refused_);
  const bool adopts =
      widgets_.main_button("Use these numbers", widgets_.theme.units(230)) && !is_refused_;
  ImGui::EndDisabled();
  if (adopts) {
    commands_.issue(request());
  }
  ImGui::SameLine();
  return widgets_.button("Close", -1) || adopts;
}

void AdoptPage::draw_number(const ControllerField& field) {
  Controller::Number& number = typed_.at(index_of(engine_)).*field.number;
  const std::string_view unit = script_unit(field.dimension, request().setup, tile_size_).name;
  const std::string note = number ? std::string(unit) : field.if_absent;
  draw_number_row(widgets_, {field.label, number, note, fmt::format("{} ({})", field.help, unit)},
                  [&field, &number](std::string_view text) {
                    if (field.if_absent != nullptr && trim(text).empty()) {
                      return number.reset();
                    }
                    number = parse_controller_number(field, field.label, text);
                  });
}

void AdoptPage::draw_scale() {
  constexpr const char* kTile = "Tile size";
  draw_number_row(widgets_,
                  {kTile, tile_size_, "px", "Your game's tile. The levels here are scaled to it."},
                  [this](std::string_view text) {
                    tile_size_ = parse_within(kTile, text, find_parameter("tile_size")->limits);
                  });
  if (engine_ == Engine::unity) {
    constexpr const char* kUnit = "One unit";
    draw_number_row(
        widgets_,
        {kUnit, pixels_per_unit_.value_or(tile_size_), "px", "Your sprites' Pixels Per Unit"},
        [this](std::string_view text) {
          pixels_per_unit_ = parse_within(kUnit, text, kPixelsPerUnitLimits);
        });
  }
}

void AdoptPage::draw_outcome() {
  if (const command::Adopt now = request(); std::exchange(tried_, now) != now) {
    Warnings refusal;
    warn_on_error(refusal, [&] {
      const Tuning base = scaled_to_tile(shown_.values, now.tile_size);
      outcome_ = adopted_jump_text(adopt(now.controller, now.setup, base).values);
    });
    is_refused_ = !refusal.empty();
    outcome_ = is_refused_ ? refusal.front() + "." : outcome_;
  }
  Widgets::text(outcome_, is_refused_ ? colour_of(Tone::error) : kTeal);
  widgets_.caption("Jump cut, coyote time and the other aids start off.");
}

}  // namespace hangtime
