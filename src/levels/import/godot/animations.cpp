#include "levels/import/godot/animations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime::godot {
namespace {

constexpr std::int64_t kPingPong = 2;  // an Animation's loop_mode; 0 is once, and 1 is a loop

bool are_close(Vec2 a, Vec2 b) {
  return length_of(a - b) < 0.5;
}

struct Track {
  const Section& animation;
  std::string prefix;  // "tracks/0/"

  const Variant& operator[](const char* key) const { return animation[prefix + key]; }
  [[nodiscard]] double seconds() const { return std::max(animation["length"].number(1), 0.001); }
  [[nodiscard]] bool turns_back() const { return animation["loop_mode"].whole() == kPingPong; }

  [[nodiscard]] bool is_steady() const {
    return (*this)["type"].text == "value" && (*this)["interp"].whole(1) == 1 &&
           std::ranges::all_of((*this)["keys"]["transitions"].numbers,
                               [](double easing) { return easing == 1; });
  }

  // A Bezier key is five numbers: its value and two handles.
  [[nodiscard]] double number_at(std::size_t key) const {
    const Variant& keys = (*this)["keys"];
    if (const auto& points = keys["points"].numbers; 5 * key < points.size()) {
      return points[5 * key];
    }
    return key < keys["values"].items.size() ? keys["values"].items[key].number() : 0;
  }
};

// A loop that retraces its steps is the same as turning back at its middle.
std::optional<Travel> travel_through(std::vector<Vec2> points, const Track& track) {
  points.erase(std::unique(points.begin(), points.end(), are_close), points.end());
  if (points.size() < 2) {
    return std::nullopt;
  }
  Travel travel{{}, track.seconds(), false, track.is_steady()};
  if (!track.turns_back()) {
    if (!are_close(points.front(), points.back())) {
      points.push_back(points.front());
    }
    travel.loops = !std::equal(points.begin(), points.end(), points.rbegin(), are_close);
    points.resize(travel.loops ? points.size() - 1 : points.size() / 2 + 1);
    travel.seconds /= travel.loops ? 1 : 2;
  }
  travel.points = std::move(points);
  return travel;
}

// `property` is "position", "position:x" or "position:y".
std::optional<Travel> position_travel(const Node& node, std::string_view property,
                                      const Track& track) {
  constexpr double kInstant = 0.015;  // seconds; a key that is left sooner is never seen
  const Variant& keys = track["keys"];
  const std::vector<double>& moments = keys["times"].numbers;
  const std::vector<Variant>& values = keys["values"].items;
  const Vec2 rest = node["position"].pair();
  const Transform above = node.parent == nullptr ? Transform{} : node.parent->transform;
  std::vector<Vec2> points;
  for (std::size_t key = 0; key < moments.size(); ++key) {
    Vec2 place = key < values.size() ? values[key].pair(rest) : rest;
    place.x = property.ends_with(":x") ? track.number_at(key) : place.x;
    place.y = property.ends_with(":y") ? track.number_at(key) : place.y;
    if (key + 1 == moments.size() || moments[key + 1] - moments[key] > kInstant) {
      points.push_back(above.step(place - rest));
    }
  }
  return travel_through(std::move(points), track);
}

// A Curve2D has three pairs for each point: its two handles, and its place.
std::vector<Vec2> points_along(const std::vector<Vec2>& curve) {
  constexpr int kStepsOfABend = 8;
  std::vector<Vec2> points;
  for (std::size_t at = 2; at < curve.size(); at += 3) {
    points.push_back(curve[at]);
    if (at + 3 >= curve.size() || (curve[at - 1] == Vec2{} && curve[at + 1] == Vec2{})) {
      continue;
    }
    const Vec2 out = curve[at] + curve[at - 1];
    const Vec2 in = curve[at + 3] + curve[at + 1];
    for (int step = 1; step < kStepsOfABend; ++step) {
      const double share = 1.0 * step / kStepsOfABend;
      const Vec2 middle = blended(out, in, share);
      points.push_back(blended(blended(blended(curve[at], out, share), middle, share),
                               blended(middle, blended(in, curve[at + 3], share), share), share));
    }
  }
  return points;
}

class Animator {
 public:
  Animator(SceneTree& tree, Project& project) : tree_(tree), project_(project) {}

  void follow_path(Node& follower) {
    const Section* curve = project_.optional_resource((*follower.parent)["curve"], "curve");
    if (curve == nullptr) {
      return;
    }
    project_.count_steps((*curve)["_data"]["points"].numbers.size());
    std::vector<Vec2> points = points_along((*curve)["_data"]["points"].points());
    for (Vec2& point : points) {
      point = follower.parent->transform(point) - follower.transform.origin;
    }
    points.erase(std::unique(points.begin(), points.end(), are_close), points.end());
    const bool is_closed = points.size() > 2 && are_close(points.front(), points.back());
    points.resize(points.size() - (is_closed ? 1 : 0));
    if (points.size() >= 2) {
      follower.travel = Travel{std::move(points), 0, is_closed};
    }
  }

  // Without an autoplay, a script starts the player. If only one animation loops, it is that one.
  void play(Node& player) {
    const std::string& autoplay = player["autoplay"].text;
    std::vector<const Section*> looping;
    for (const auto& [name, animation] : animations_of(player)) {
      if ((autoplay.empty() || name == autoplay) && (*animation)["loop_mode"].whole() != 0) {
        looping.push_back(animation);
      }
    }
    const Variant& root_path = player["root_node"];
    Node* root = tree_.find(player, root_path.exists() ? std::string_view(root_path.text) : "..");
    for (int at = 0; root != nullptr && looping.size() == 1; ++at) {
      const Track track{*looping[0], fmt::format("tracks/{}/", at)};
      if (!track["type"].exists()) {
        break;
      }
      project_.count_steps(1 + track["keys"]["times"].numbers.size() +
                           track["path"].text.size() / 8);
      apply(track, *root);
    }
  }

  // A RemoteTransform2D hands its own movement to a node elsewhere in the tree.
  void relay(Node& remote) {
    Node* target = tree_.find(remote, remote["remote_path"].text);
    if (target != nullptr && remote.mover != nullptr && remote.mover != target &&
        remote["update_position"].flag(true)) {
      project_.count_steps(remote.mover->travel->points.size());
      target->travel = remote.mover->travel;
      for (Vec2& point : target->travel->points) {
        point = point + remote.transform.origin - target->transform.origin;
      }
    }
  }

 private:
  // Godot 4.6 saves each library as a property, and earlier versions save a dictionary of them.
  std::vector<std::pair<std::string, const Section*>> animations_of(const Node& player) {
    auto libraries = player.properties("libraries/", project_);
    const std::vector<Variant>& listed = player["libraries"].items;
    project_.count_steps(listed.size());
    for (std::size_t at = 0; at + 1 < listed.size(); at += 2) {
      libraries[listed[at].text] = &listed[at + 1];
    }
    std::vector<std::pair<std::string, const Section*>> animations;
    for (const auto& [name, reference] : libraries) {
      const Section* library = project_.optional_resource(*reference, "animation library");
      const auto& items = (library == nullptr ? no_value() : (*library)["_data"]).items;
      project_.count_steps(items.size());
      for (std::size_t at = 0; at + 1 < items.size(); at += 2) {
        if (const Section* animation = project_.optional_resource(items[at + 1], "animation")) {
          animations.emplace_back(
              as_label(name) + (name.empty() ? "" : "/") + as_label(items[at].text), animation);
        }
      }
    }
    return animations;
  }

  void apply(const Track& track, Node& root) {
    const std::string_view path = track["path"].text;
    const std::size_t colon = path.find(':');
    Node* node = tree_.find(root, path.substr(0, colon));
    if (node == nullptr || colon == std::string_view::npos || !track["enabled"].flag(true)) {
      return;
    }
    const std::string_view property = path.substr(colon + 1);
    if (property == "frame") {
      node->frames = {&track["keys"], track.seconds()};
    } else if (property.starts_with("position") && !node->travel) {
      node->travel = position_travel(*node, property, track);
    } else if (property.starts_with("progress") && node->travel) {
      const std::size_t keys = track["keys"]["times"].numbers.size();
      const bool returns = keys > 2 && track.number_at(0) == track.number_at(keys - 1);
      node->travel->seconds = track.seconds() / (returns ? 2 : 1);
      node->travel->steady = track.is_steady();
    }
  }

  SceneTree& tree_;
  Project& project_;
};

void find_movers(SceneTree& tree) {
  for (Node& node : tree.nodes()) {
    const Node* above = node.parent == nullptr ? nullptr : node.parent->mover;
    node.mover = node.travel ? &node : above;
  }
}

}  // namespace

void animate_nodes(SceneTree& tree, Project& project) {
  Animator animator(tree, project);
  const auto for_each = [&](std::string_view type, void (Animator::*action)(Node&)) {
    for (Node& node : tree.nodes()) {
      if (node.type == type && node.parent != nullptr) {
        (animator.*action)(node);
      }
    }
  };
  for_each("PathFollow2D", &Animator::follow_path);
  for_each("AnimationPlayer", &Animator::play);
  find_movers(tree);
  for_each("RemoteTransform2D", &Animator::relay);
  find_movers(tree);
}

}  // namespace hangtime::godot
