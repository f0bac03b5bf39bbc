#include <array>

#include "sim/parameters.hpp"

namespace hangtime {
namespace {

constexpr Range kRate{0, 10'000};
constexpr Range kFrames{0, 10'000};
constexpr Range kScale{0, 1'000};
constexpr Range kSize{1, 4'096};
constexpr Range kReach{0, 4'096};
constexpr Range kShare{0, 1};
constexpr Range kAmount{0, 5};

constexpr std::string_view kRun = "Run";
constexpr std::string_view kSlopes = "Slopes";
constexpr std::string_view kJump = "Jump shape";
constexpr std::string_view kGravity = "Gravity curve";
constexpr std::string_view kAir = "Air jumps and fast fall";
constexpr std::string_view kMisses = "Near misses";
constexpr std::string_view kWalls = "Walls";
constexpr std::string_view kLedges = "Ledges";
constexpr std::string_view kDash = "Dash";
constexpr std::string_view kWorld = "Springs, ladders, ice, platforms";
constexpr std::string_view kBody = "Body and tile";

// Each row: key, label, group, field, dimension, slider range, notch, hard limits, help.
// clang-format off
constexpr auto kParameters = std::to_array<Parameter>({
  {"grav", "Gravity", kEssentials, &Tuning::grav,
   Dimension::acceleration, {0.02, 1.5}, 0.01, kRate,
   "Pull toward the floor. More makes jumps low and snappy; less makes them high and floaty."},
  {"accel", "Acceleration", kEssentials, &Tuning::accel,
   Dimension::acceleration, {0.01, 1.5}, 0.01, kRate,
   "Speed gained each step that a direction is held. More feels nimble; less feels heavy, and "
   "turning takes longer."},
  {"friction", "Friction", kEssentials, &Tuning::friction,
   Dimension::acceleration, {0, 1.5}, 0.01, kRate,
   "Speed lost each step with no direction held, also in the air. More stops on the spot; less "
   "slides like ice."},
  {"max_speed", "Top speed", kEssentials, &Tuning::max_speed,
   Dimension::speed, {0.5, 8}, 0.05, kRate,
   "The fastest run. More clears wider gaps and leaves less time to react."},
  {"jump_speed", "Jump speed", kEssentials, &Tuning::jump_speed,
   Dimension::upward_speed, {1, 14}, 0.1, kRate,
   "Upward speed at take-off. Height grows with about its square, so small changes count."},
  {"max_fall", "Fall cap", kEssentials, &Tuning::max_fall,
   Dimension::speed, {1, 16}, 0.1, kRate,
   "The fastest fall. Less leaves time to steer a long drop; more makes it a plunge."},
  {"jump_cut", "Jump cut", kEssentials, &Tuning::jump_cut,
   Dimension::factor, kShare, 0.01, kShare,
   "Share of the upward speed kept when jump is let go. At 0 the rise stops dead; at 1 a tap "
   "keeps its full speed."},
  {"coyote_frames", "Coyote time", kEssentials, &Tuning::coyote_frames,
   Dimension::frames, {0, 20}, 1, kFrames,
   "How long a jump still works after walking off a ledge. A few frames forgive a late press; "
   "many look like walking on air. 0 is off."},
  {"buffer_frames", "Jump buffer", kEssentials, &Tuning::buffer_frames,
   Dimension::frames, {0, 20}, 1, kFrames,
   "How long a press waits for the landing. A few frames forgive an early press; many cause "
   "jumps that nobody meant. 0 is off."},

  {"instant_run", "Instant run", kRun, &Tuning::instant_run,
   Dimension::flag, kShare, 1, kShare,
   "Start, stop and turn in one step, with no acceleration or slide. Precise, but weightless."},
  {"turn_scale", "Turn-around", kRun, &Tuning::turn_scale,
   Dimension::factor, {0, 6}, 0.05, kScale,
   "Multiplies acceleration on a floor while you push against your motion. More turns sharply "
   "without making the start abrupt."},
  {"overspeed_scale", "Overspeed drag", kRun, &Tuning::overspeed_scale,
   Dimension::factor, {0, 3}, 0.05, kScale,
   "Multiplies friction above top speed while you hold that way. Less keeps the speed of a dash "
   "or spring for longer; 0 keeps it all."},
  {"air_accel_scale", "Air accel", kRun, &Tuning::air_accel_scale,
   Dimension::factor, {0, 3}, 0.05, kScale,
   "Multiplies acceleration in the air. Less commits you to a jump; 0 leaves no air control."},
  {"air_turn_scale", "Air turn", kRun, &Tuning::air_turn_scale,
   Dimension::factor, {0, 6}, 0.05, kScale,
   "Multiplies air acceleration while you push against your motion. More lets you take a jump "
   "back."},
  {"air_friction_scale", "Air friction", kRun, &Tuning::air_friction_scale,
   Dimension::factor, {0, 3}, 0.05, kScale,
   "Multiplies friction in the air. At 0 a jump keeps its speed when you let go; more drops you "
   "on the spot."},
  {"air_speed_scale", "Air speed", kRun, &Tuning::air_speed_scale,
   Dimension::factor, {0, 2}, 0.05, kScale,
   "Multiplies top speed in the air. Above 1, jumping is faster than running."},
  {"sprint_speed", "Sprint speed", kRun, &Tuning::sprint_speed,
   Dimension::speed, {0, 12}, 0.05, kRate,
   "Top speed while sprint is held. A jump keeps it until the landing. 0 is off."},
  {"sprint_accel", "Sprint accel", kRun, &Tuning::sprint_accel,
   Dimension::acceleration, {0.01, 1.5}, 0.01, kRate,
   "Acceleration while sprinting. Less makes full speed take a run-up."},

  {"max_slope", "Steepest slope", kSlopes, &Tuning::max_slope,
   Dimension::factor, {0, 4}, 0.05, kScale,
   "The steepest slope that can be walked, as rise over run: 1 is 45°. The body slides down a "
   "steeper one, and can't jump off it. 0 is off."},
  {"uphill_speed_scale", "Uphill speed", kSlopes, &Tuning::uphill_speed_scale,
   Dimension::factor, {0.1, 1}, 0.05, kScale,
   "Multiplies top speed up a slope of 45° or more, and in part up a gentler one."},
  {"downhill_speed_scale", "Downhill speed", kSlopes, &Tuning::downhill_speed_scale,
   Dimension::factor, {1, 2}, 0.05, kScale,
   "Multiplies top speed down a slope of 45° or more, and in part down a gentler one."},
  {"slope_pull", "Slope pull", kSlopes, &Tuning::slope_pull,
   Dimension::acceleration, {0, 0.5}, 0.005, kRate,
   "Gravity along a slope, on a moving body. More builds speed downhill and makes a hill need a "
   "run-up. 0 is off."},
  {"crest_launch_speed", "Fly off crests at", kSlopes, &Tuning::crest_launch_speed,
   Dimension::speed, {0, 12}, 0.1, kRate,
   "From this speed on, the top of a slope throws the body with the rise that it had. 0 is off."},

  {"jump_hold_frames", "Hold time", kJump, &Tuning::jump_hold_frames,
   Dimension::frames, {0, 30}, 1, kFrames,
   "Steps at the start of a jump with no gravity, while jump stays held. More gives a steady, "
   "rocket-like rise."},
  {"ceiling_ends_hold", "Ceiling ends hold", kJump, &Tuning::ceiling_ends_hold,
   Dimension::flag, kShare, 1, kShare,
   "A ceiling ends the hold time, so the body falls at once and doesn't cling there."},
  {"jump_cut_speed", "Cut speed", kJump, &Tuning::jump_cut_speed,
   Dimension::upward_speed, {0, 10}, 0.1, kRate,
   "The most upward speed left after jump is let go. Less ends the rise sooner. 0 is off."},
  {"max_rise", "Rise cap", kJump, &Tuning::max_rise,
   Dimension::upward_speed, {0, 16}, 0.1, kRate,
   "The fastest rise, from a jump or a spring. Less tames strong launches. 0 is off."},
  {"run_jump_speed", "Run bonus", kJump, &Tuning::run_jump_speed,
   Dimension::upward_speed, {0, 4}, 0.1, kRate,
   "Added to the jump speed at top speed, and in part at a slower run. It rewards a run-up with "
   "height."},
  {"run_jump_grav_scale", "Run gravity", kJump, &Tuning::run_jump_grav_scale,
   Dimension::factor, {0.5, 2}, 0.05, kScale,
   "Multiplies gravity in a jump from top speed, and in part from a slower run. Above 1 it keeps "
   "a running jump from floating."},
  {"jump_boost", "Forward boost", kJump, &Tuning::jump_boost,
   Dimension::speed, {0, 4}, 0.1, kRate,
   "Speed added at take-off in the direction held. It makes a jump a lunge, and bleeds off as "
   "overspeed."},

  {"release_grav_scale", "Gravity let go", kGravity, &Tuning::release_grav_scale,
   Dimension::factor, {0, 5}, 0.05, kScale,
   "Multiplies gravity while rising after jump is let go. Above 1 it shortens a hop with a "
   "rounder top than the jump cut gives."},
  {"fall_grav_scale", "Gravity falling", kGravity, &Tuning::fall_grav_scale,
   Dimension::factor, {0.1, 5}, 0.05, kScale,
   "Multiplies gravity on the way down. Above 1 the jump keeps its height and lands sooner, "
   "with more weight."},
  {"apex_speed", "Apex zone", kGravity, &Tuning::apex_speed,
   Dimension::speed, {0, 4}, 0.05, kRate,
   "Below this vertical speed, with jump held, the apex scale applies. More widens the top of "
   "the arc. 0 is off."},
  {"apex_grav_scale", "Apex gravity", kGravity, &Tuning::apex_grav_scale,
   Dimension::factor, {0.1, 2}, 0.05, kScale,
   "Multiplies gravity in the apex zone. Below 1 it gives hang time, a moment to aim the "
   "landing."},

  {"air_jumps", "Air jumps", kAir, &Tuning::air_jumps,
   Dimension::count, {0, 5}, 1, kFrames,
   "Jumps that can be made in the air; 1 is a double jump. A floor, ladder, spring or bumper "
   "refills them."},
  {"air_jump_scale", "Air jump power", kAir, &Tuning::air_jump_scale,
   Dimension::factor, {0, 1.5}, 0.05, kScale,
   "Multiplies the jump speed for an air jump. Height goes with about its square."},
  {"fast_fall_speed", "Fast fall cap", kAir, &Tuning::fast_fall_speed,
   Dimension::speed, {0, 24}, 0.1, kRate,
   "The fall cap while down is held, if it is above the usual one. 0 is off."},
  {"fast_fall_grav_scale", "Fast fall pull", kAir, &Tuning::fast_fall_grav_scale,
   Dimension::factor, {1, 5}, 0.05, kScale,
   "Multiplies gravity in a fall while down is held. More turns the fall into a dive."},
  {"glide_fall_speed", "Glide fall cap", kAir, &Tuning::glide_fall_speed,
   Dimension::speed, {0, 4}, 0.05, kRate,
   "The fall cap while jump is held. Less glides further. 0 is off."},

  {"corner_correction", "Corner nudge", kMisses, &Tuning::corner_correction,
   Dimension::length, {0, 12}, 0.5, kReach,
   "Corner correction: how far a rising body is shifted sideways to clear a ceiling that it only "
   "clips. 0 is off."},
  {"step_up", "Step-up", kMisses, &Tuning::step_up,
   Dimension::length, {0, 12}, 0.5, kReach,
   "How far the body is lifted onto a solid ledge that it only just misses, or walks into. 0 is "
   "off."},
  {"dash_nudge", "Dash nudge", kMisses, &Tuning::dash_nudge,
   Dimension::length, {0, 12}, 0.5, kReach,
   "How far a level dash is shifted up or down to clear a corner, or lifted onto a plank. 0 is "
   "off."},
  {"crush_nudge", "Crush nudge", kMisses, &Tuning::crush_nudge,
   Dimension::length, {0, 12}, 0.5, kReach,
   "How far the body is shifted clear when a moving platform would crush it by a sliver. 0 is "
   "off."},
  {"floor_jump_reach", "Wait for floor", kMisses, &Tuning::floor_jump_reach,
   Dimension::length, {0, 24}, 0.5, kReach,
   "A press this close above a floor waits for the landing, and spends no air jump or wall jump. "
   "It needs a jump buffer. 0 is off."},
  {"land_on_slopes", "Land on slopes", kMisses, &Tuning::land_on_slopes,
   Dimension::flag, kShare, 1, kShare,
   "A jump lands on a slope that rises faster than it does, and can jump again. Otherwise the "
   "slope pushes it along in the air."},

  {"wall_slide_speed", "Wall slide speed", kWalls, &Tuning::wall_slide_speed,
   Dimension::speed, {0, 6}, 0.1, kRate,
   "The fall cap while you push against a wall. Less leaves more time to jump off it. 0 is off."},
  {"wall_jump_speed", "Wall jump speed", kWalls, &Tuning::wall_jump_speed,
   Dimension::upward_speed, {0, 14}, 0.1, kRate,
   "Upward speed of a jump off a wall. 0 is off."},
  {"wall_jump_push", "Push off wall", kWalls, &Tuning::wall_jump_push,
   Dimension::speed, {0, 8}, 0.1, kRate,
   "Speed away from the wall in a wall jump. Less lets you climb a single wall."},
  {"wall_jump_reach", "Wall reach", kWalls, &Tuning::wall_jump_reach,
   Dimension::length, {0, 12}, 0.5, kReach,
   "How far from a wall a wall jump works. More forgives an early press."},
  {"wall_grace_frames", "Wall grace", kWalls, &Tuning::wall_grace_frames,
   Dimension::frames, {0, 20}, 1, kFrames,
   "How long a wall jump still works after you leave the wall. It forgives steering away before "
   "you press."},
  {"wall_lock_frames", "Steering lock", kWalls, &Tuning::wall_lock_frames,
   Dimension::frames, {0, 30}, 1, kFrames,
   "How long steering is ignored after a wall jump. More carries you across a shaft; less lets "
   "you come back."},
  {"wall_stick_frames", "Wall stick", kWalls, &Tuning::wall_stick_frames,
   Dimension::frames, {0, 30}, 1, kFrames,
   "How long a wall holds you after you steer away. It leaves time to aim a wall jump. 0 is off."},
  {"wall_slide_auto", "Slide with no push", kWalls, &Tuning::wall_slide_auto,
   Dimension::flag, kShare, 1, kShare,
   "Touching a wall is enough to slide down it. Otherwise you have to push against it."},
  {"steady_wall_slide", "Follow moving walls", kWalls, &Tuning::steady_wall_slide,
   Dimension::flag, kShare, 1, kShare,
   "A slide stays on a wall that moves away. Otherwise the body keeps losing it."},
  {"wall_needs_approach", "Only when facing in", kWalls, &Tuning::wall_needs_approach,
   Dimension::flag, kShare, 1, kShare,
   "A wall that you are moving away from gives no jump, apart from the grace time. So the side "
   "of a ledge adds nothing to coyote time."},
  {"one_wall_climb", "Jump up one wall", kWalls, &Tuning::one_wall_climb,
   Dimension::flag, kShare, 1, kShare,
   "One wall alone can be climbed by jumping. Otherwise it gives another jump only once you are "
   "back below the last."},
  {"wall_refills_air_jumps", "Wall refills jumps", kWalls, &Tuning::wall_refills_air_jumps,
   Dimension::flag, kShare, 1, kShare,
   "Touching a wall or jumping off one refills the air jumps."},
  {"wall_refills_dash", "Wall refills dash", kWalls, &Tuning::wall_refills_dash,
   Dimension::flag, kShare, 1, kShare,
   "Touching a wall or jumping off one refills the dash."},
  {"wall_climb_speed", "Wall climb speed", kWalls, &Tuning::wall_climb_speed,
   Dimension::speed, {0, 4}, 0.05, kRate,
   "Speed up and down a wall while grab is held. 0 is off."},
  {"wall_stamina_frames", "Stamina", kWalls, &Tuning::wall_stamina_frames,
   Dimension::frames, {0, 600}, 1, kFrames,
   "How long walls can be held, until a floor, ladder, ledge or bounce gives a rest. 0 is "
   "endless."},

  {"ledge_grab", "Ledge grab", kLedges, &Tuning::ledge_grab,
   Dimension::flag, kShare, 1, kShare,
   "Push toward a ledge to catch it and hang. Up climbs onto it, jump jumps, and down or away "
   "lets go."},
  {"ledge_reach", "Ledge reach", kLedges, &Tuning::ledge_reach,
   Dimension::length, {0, 12}, 0.5, kReach,
   "How far above or below the top of the body a ledge is caught. More forgives a short jump."},
  {"ledge_rise_speed", "Catch while rising", kLedges, &Tuning::ledge_rise_speed,
   Dimension::upward_speed, {0, 6}, 0.1, kRate,
   "The fastest rise in which a ledge is caught. More also catches ledges that the jump would "
   "have cleared."},
  {"ledge_climb_speed", "Pull-up speed", kLedges, &Tuning::ledge_climb_speed,
   Dimension::speed, {0.5, 6}, 0.1, {0.001, kRate.max},
   "Speed of the climb onto a ledge, or over the top of a wall."},

  {"dash_speed", "Dash speed", kDash, &Tuning::dash_speed,
   Dimension::speed, {0, 16}, 0.1, kRate,
   "Speed during a dash, which ignores gravity and steering. 0 is off."},
  {"dash_frames", "Dash time", kDash, &Tuning::dash_frames,
   Dimension::frames, {1, 30}, 1, {1, kFrames.max},
   "How long a dash lasts. It covers its speed times this."},
  {"dash_end_speed", "Dash end speed", kDash, &Tuning::dash_end_speed,
   Dimension::speed, {0, 16}, 0.1, kRate,
   "Speed left when a dash ends. Less stops it crisply; more flings you on."},
  {"dash_cooldown_frames", "Dash cooldown", kDash, &Tuning::dash_cooldown_frames,
   Dimension::frames, {0, 90}, 1, kFrames,
   "The wait from the end of one dash to the next."},
  {"dash_eight_way", "Eight-way dash", kDash, &Tuning::dash_eight_way,
   Dimension::flag, kShare, 1, kShare,
   "Up and down aim the dash too. Otherwise it is always horizontal."},
  {"dash_refill_on_landing", "Land to refill", kDash, &Tuning::dash_refill_on_landing,
   Dimension::flag, kShare, 1, kShare,
   "One dash in the air, until a floor, ladder, spring or bumper refills it. Otherwise only the "
   "cooldown limits it."},

  {"spring_speed", "Spring speed", kWorld, &Tuning::spring_speed,
   Dimension::upward_speed, {1, 20}, 0.1, kRate,
   "Speed that a spring gives, up or sideways. Raise it along with gravity to keep the same "
   "bounce."},
  {"bumper_speed", "Bumper speed", kWorld, &Tuning::bumper_speed,
   Dimension::speed, {0, 16}, 0.1, kRate,
   "Speed at which a bumper throws you away from its centre."},
  {"knock_lift", "Knockback lift", kWorld, &Tuning::knock_lift,
   Dimension::upward_speed, {0, 8}, 0.1, kRate,
   "The least upward speed from a side spring or the side of a bumper."},
  {"knock_lock_frames", "Knockback time", kWorld, &Tuning::knock_lock_frames,
   Dimension::frames, {0, 30}, 1, kFrames,
   "How long steering is ignored after a side spring or a bumper."},
  {"climb_speed", "Climb speed", kWorld, &Tuning::climb_speed,
   Dimension::speed, {0, 5}, 0.1, kRate,
   "Speed on a ladder. At 0, ladders can't be climbed."},
  {"ice_grip", "Grip on ice", kWorld, &Tuning::ice_grip,
   Dimension::factor, {0, 1}, 0.01, kScale,
   "Multiplies acceleration and friction on ice, where instant run doesn't apply."},
  {"platform_momentum", "Platform boost", kWorld, &Tuning::platform_momentum,
   Dimension::factor, {0, 2}, 0.05, kScale,
   "Share of a moving platform's sideways and upward speed that a jump off it takes along."},
  {"stomp_speed", "Stomp bounce", kWorld, &Tuning::stomp_speed,
   Dimension::upward_speed, {1, 14}, 0.1, kRate,
   "Upward speed from landing on a creature."},
  {"stomp_held_speed", "Held stomp bounce", kWorld, &Tuning::stomp_held_speed,
   Dimension::upward_speed, {1, 14}, 0.1, kRate,
   "Upward speed from landing on a creature with jump held."},

  {"body_width", "Body width", kBody, &Tuning::body_width,
   Dimension::length, {4, 32}, 1, kSize,
   "Width of the collision box. A wider body catches more ledges, and more spikes."},
  {"body_height", "Body height", kBody, &Tuning::body_height,
   Dimension::length, {4, 48}, 1, kSize,
   "Height of the collision box. A taller body meets ceilings sooner."},
  {"tile_size", "Tile size", kBody, &Tuning::tile_size,
   Dimension::length, {8, 64}, 1, kSize,
   "The tile that these numbers are made for. In a level with another tile size every length "
   "is scaled, so a three-tile jump stays three tiles."},

  {"juice", "Juice", kJuice, &Tuning::juice,
   Dimension::flag, kShare, 1, kShare,
   "Switches all of this group on or off at once. The movement is the same either way."},
  {"squash", "Squash", kJuice, &Tuning::squash,
   Dimension::factor, {0, 2}, 0.05, kAmount,
   "How much the body stretches at take-off and squashes on landing."},
  {"lean", "Lean", kJuice, &Tuning::lean,
   Dimension::factor, {0, 2}, 0.05, kAmount,
   "How far the body tilts into a run."},
  {"dust", "Dust", kJuice, &Tuning::dust,
   Dimension::factor, {0, 2}, 0.05, kAmount,
   "How much dust and sparkle jumps, landings, skids and pick-ups throw."},
  {"trail", "Trail", kJuice, &Tuning::trail,
   Dimension::factor, {0, 2}, 0.05, kAmount,
   "How long the after-images last behind a dash or any other burst of speed."},
  {"shake", "Screen shake", kJuice, &Tuning::shake,
   Dimension::factor, {0, 2}, 0.05, kAmount,
   "How hard a dash, a knock, a heavy landing or a death shakes the view."},
  {"rumble", "Rumble", kJuice, &Tuning::rumble,
   Dimension::factor, {0, 2}, 0.05, kAmount,
   "How hard the same things shake a gamepad."},
  {"sound", "Sound", kJuice, &Tuning::sound,
   Dimension::factor, {0, 1}, 0.05, kShare,
   "How loud the sounds are, as a share of the volume in Settings."},

  {"camera_dead_zone_x", "Dead zone x", kCamera, &Tuning::camera_dead_zone_x,
   Dimension::tiles, {0, 6}, 0.25, kScale,
   "How far the body can go to either side before the camera follows."},
  {"camera_dead_zone_y", "Dead zone y", kCamera, &Tuning::camera_dead_zone_y,
   Dimension::tiles, {0, 6}, 0.25, kScale,
   "How far the body can rise before the camera follows and, without platform snap, how far it "
   "can fall."},
  {"camera_lag_x_frames", "Smoothing x", kCamera, &Tuning::camera_lag_x_frames,
   Dimension::frames, {0, 40}, 1, kFrames,
   "How many frames the camera trails behind sideways. 0 locks it on."},
  {"camera_lag_y_frames", "Smoothing y", kCamera, &Tuning::camera_lag_y_frames,
   Dimension::frames, {0, 40}, 1, kFrames,
   "How many frames the camera trails behind up and down. 0 locks it on."},
  {"camera_look_ahead_frames", "Look-ahead", kCamera, &Tuning::camera_look_ahead_frames,
   Dimension::frames, {0, 40}, 1, kFrames,
   "The camera aims at where the run will be this many frames on, up to six tiles "
   "ahead."},
  {"camera_platform_snap", "Platform snap", kCamera, &Tuning::camera_platform_snap,
   Dimension::flag, kShare, 1, kShare,
   "The camera settles on the height of each floor that you land on, so that jumps don't bob it."},
  {"camera_zoom", "Zoom", kCamera, &Tuning::camera_zoom,
   Dimension::factor, {0.3, 3}, 0.1, {0.1, 10},
   "Size of the picture. It goes to the nearest size that keeps every pixel square."},
});
// clang-format on

}  // namespace

std::span<const Parameter> parameters() {
  return kParameters;
}

}  // namespace hangtime
