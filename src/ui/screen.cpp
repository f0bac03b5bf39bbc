#include "ui/screen.hpp"

#include <algorithm>
#include <utility>

#include "ui/overlays/overlays.hpp"
#include "ui/overlays/route_overlay.hpp"
#include "ui/overlays/run_hud.hpp"
#include "ui/overlays/tour_card.hpp"
#include "ui/widgets/control_hints.hpp"

namespace hangtime {

Screen::Screen(const Window& window, const WorkbenchState& state, CommandQueue& commands,
               const Devices& devices, const Bindings& shipped_bindings, SpriteLoader load_sprite)
    : window_(window),
      state_(state),
      commands_(commands),
      devices_(devices),
      gui_(window, state.resources.shipped.font()),
      panel_(state, devices, shipped_bindings, commands, widgets_, window.renderer()),
      timeline_(state.session, state.previews, state.document, state.shown, state.settings,
                commands, widgets_),
      route_strip_(state.routes, state.session, state.document, state.shown, state.settings,
                   commands, widgets_, window.renderer()),
      apex_handle_(state.session, state.previews, state.shown, commands),
      sketch_(state, devices, commands, widgets_, std::move(load_sprite),
              {[this](FileTask task) { panel_.request(task); }, [this] { panel_.toggle(); }}),
      shortcuts_(commands, panel_, sketch_, gui_),
      touch_controls_(state.session, state.document),
      finger_mouse_([this](const SDL_Event& event) { gui_.handle(event); },
                    SDL_GetWindowID(window.handle())) {}

void Screen::update_devices(Devices& devices, double now) {
  panel_.settings_page().update_devices(devices, now);
  devices.reserve_menu_buttons(panel_.has_pad());
}

bool Screen::handle(const SDL_Event& event, Devices& devices) {
  if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
      event.type == SDL_FINGERUP) {
    handle_finger(event.tfinger, devices);
    return true;
  }
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_JOYDEVICEREMOVED) {
    panel_.give_pad(false);
  }
  sketch_.navigator().handle(event);
  return (event.type == SDL_KEYDOWN && shortcuts_.handle_key(event.key)) || gui_.handle(event);
}

// A laptop's trackpad sends fingers too, as well as moving the mouse.
void Screen::handle_finger(const SDL_TouchFingerEvent& finger, Devices& devices) {
  if (SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
    return;
  }
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const ImVec2 at{finger.x * display.x, finger.y * display.y};
  sketch_.navigator().handle_finger(finger, at);
  if (sketch_.navigator().is_pinching()) {
    finger_mouse_.cancel();
  }
  if (!touch_controls_.handle(finger, at) && !sketch_.navigator().is_pinching()) {
    finger_mouse_.handle(finger, at);
  }
  devices.hold_by_touch(touch_controls_.held());
  panel_.give_pad(false);
}

void Screen::take_presses(Devices& devices) {
  shortcuts_.take_presses(devices);
  menu_buttons_ = devices.take_menu_buttons();
}

Snapshot Screen::lay_out(double now, double between_ticks) {
  gui_.begin_frame(now);
  panel_.follow_state();
  widgets_.begin_frame(gui_.theme(), menu_buttons_, now);
  const float scale = gui_.pixels_per_point();
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImVec2 room = panel_.room_size();
  room.x -= panel_.is_below_room() ? 0 : route_strip_.column_width(room.x);
  const Vec2i output = output_size(window_.renderer());
  const Vec2i view_size{std::max(output.x - static_cast<int>((display.x - room.x) * scale), 1),
                        std::max(output.y - static_cast<int>((display.y - room.y) * scale), 1)};

  panel_.draw(now);
  Snapshot snapshot = snapshot_of(state_, between_ticks, view_size, draw_strips(now));
  const auto on_map = route_strip_.take_map_pointer(sketch_.picker().is_picking());
  view_ = snapshot.view = panel_.map_page().view_for(
      route_strip_.view_for(sketch_.view_for(snapshot.view, scale)), scale);
  draw_hud(snapshot, on_map ? std::optional(on_map->position) : std::nullopt);
  if (on_map && on_map->is_clicked) {
    sketch_.picker().pick(on_map->position);
  }
  for (const Notice& notice : state_.notices.shown()) {
    widgets_.controls.add({notice.text, {}, {}});
  }
  return snapshot;
}

// Draws the timeline and the route strip. Returns the height that they cover, in output pixels.
int Screen::draw_strips(double now) {
  const float scale = gui_.pixels_per_point();
  const float room_width = panel_.room_size().x;
  // The room keeps half of the height, above its line of hints.
  const float slid_height =
      timeline_.slide(now, ImGui::GetIO().DisplaySize.y / 2 -
                               route_strip_.words_height(room_width) - gui_.theme().units(30));
  // Time stands still on the sketch pad, and each stroke empties the timeline.
  const float timeline_height = sketch_.is_sketching() ? 0 : slid_height;
  if (panel_.is_below_room()) {
    return 0;  // the panel has their place
  }
  if (!panel_.covers_room() && state_.settings.show_route) {
    route_strip_.draw(room_width, timeline_height, scale, state_.route_ghost.has_value());
  }
  if (!panel_.covers_room() && !sketch_.is_sketching() && timeline_.draw(room_width)) {
    panel_.request(FileTask::save_replay);
  }
  return static_cast<int>((timeline_height + route_strip_.height(room_width, timeline_height)) *
                          scale);
}

// `on_map` is the place that is pointed at on the route check's map.
void Screen::draw_hud(const Snapshot& snapshot, std::optional<Vec2> on_map) {
  Hud hud(gui_.theme(), snapshot, gui_.pixels_per_point());
  if (devices_.is_touch_in_use() && !panel_.covers_room() && !sketch_.has_room()) {
    touch_controls_.draw(hud, widgets_.controls);
  } else {
    touch_controls_.hide();
  }
  const bool is_the_pads = sketch_.has_room() && !panel_.covers_room();
  if (!panel_.covers_room() && !sketch_.is_sketching()) {
    draw_cards(hud);
  }
  const auto draw_route = [&] {
    draw_route_overlay(hud, state_.routes, state_.route_ghost, state_.shown_play(),
                       route_strip_.previewed_route(), route_strip_.room_length_unit());
  };
  if (is_the_pads) {
    sketch_.draw(hud, on_map, draw_route);
    return hud.draw_notices(state_.notices);
  }
  const bool was_placing = panel_.map_page().prompt().has_value();
  panel_.map_page().draw_in_view(hud);
  if (const auto prompt = panel_.map_page().prompt()) {
    hud.stack_card(*prompt);
    return hud.draw_notices(state_.notices);
  }
  hud.set_hints(hints(snapshot));
  const Level& level = state_.level();
  hud.draw_rulers(level.rulers, level.room.tile_size, state_.shown.values.tile_size);
  draw_route();
  sketch_.picker().mark_chosen_start(hud);
  if (on_map) {
    sketch_.picker().preview(hud, *on_map);
  }
  if (snapshot.shows_player) {
    draw_player_hud(hud, was_placing);
  }
  if (!panel_.covers_room() && !was_placing) {
    const bool sets_target = state_.settings.show_route && state_.routes.takes_target();
    panel_.map_page().draw_picker(hud, !sets_target && !apex_handle_.is_held(),
                                  devices_.is_touch_in_use());
  }
  hud.draw_notices(state_.notices);
}

std::vector<Hint> Screen::hints(const Snapshot& snapshot) const {
  if (devices_.is_touch_in_use()) {
    return {};
  }
  if (!snapshot.shows_player) {
    return ghost_hints(devices_);
  }
  return state_.session.is_paused() && !panel_.has_pad()
             ? paused_hints(devices_)
             : control_hints(devices_, panel_.has_pad(), state_.document.values(),
                             state_.level().room);
}

// Draws what can be clicked at the top of the room: the tour, and the way back to a hidden panel.
void Screen::draw_cards(Hud& hud) {
  const Theme& theme = gui_.theme();
  const float gap = theme.units(10);
  Box space{gap, devices_.is_touch_in_use() ? theme.units(56) : gap, hud.size().x - gap,
            hud.size().y};
  if (!panel_.is_shown() && !devices_.is_touch_in_use()) {
    space.right = draw_panel_button({hud.size().x - gap, gap}) - gap;
  }
  // A narrow view has no space beside the clock, and leaves the ways into the pad to the menus.
  const bool is_wide = size_of(space).x > theme.units(540);
  const Box buttons = sketch_.draw_entrances(
      {static_cast<float>(space.right), static_cast<float>(space.top)}, is_wide && !state_.tour);
  if (buttons.bottom > space.top) {
    hud.keep_clear(buttons);
    space.top = buttons.bottom + gap / 2;
    hud.keep_cards_below(static_cast<float>(space.top));
  }
  if (state_.tour) {
    hud.keep_cards_below(draw_lesson(widgets_, space, *state_.tour, devices_, commands_) + gap / 2);
  } else if (state_.offers_tour) {
    space.left += is_wide ? theme.units(190) : 0;  // for the clock
    hud.keep_cards_below(draw_tour_offer(widgets_, space, devices_, commands_) + gap / 2);
  }
}

// Returns the button's left edge.
float Screen::draw_panel_button(ImVec2 top_right) {
  const Hint hint = hint_for(devices_, Action::panel, "");
  ImGui::SetNextWindowPos(top_right, ImGuiCond_Always, {1, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("Hidden panel", nullptr, kDocked | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  const std::string key = hint.controls.empty() ? "" : " (" + hint.controls.front() + ")";
  if (ImGui::Button(("Show the panel" + key).c_str())) {
    panel_.toggle();
  }
  widgets_.controls.name_last_item("Show the panel");
  const float left = ImGui::GetWindowPos().x;
  ImGui::End();
  return left;
}

// A click that has just placed a spawn or a goal must not set the route's target as well.
void Screen::draw_player_hud(Hud& hud, bool was_placing) {
  const Session& session = state_.session;
  const Level& level = state_.level();
  draw_overlays(hud, session, state_.previews, state_.shown.values, state_.document.is_on_b(),
                state_.settings);
  if (!session.is_paused()) {
    hud.draw_nearest_sign(level.signs);
  }
  apex_handle_.draw(hud, widgets_.controls);
  if (!apex_handle_.is_held() && !was_placing) {
    route_strip_.take_click(hud);
  }
  if (const auto& assist = session.play().aids().assist(); assist && state_.settings.show_aids) {
    hud.draw_assist(*assist);
  }
  if (!state_.tour) {
    draw_run(hud, session, state_.document, devices_, state_.sketch_pad.is_unsaved());
  }
}

}  // namespace hangtime
