#include "levels/import/tiled/tiled_objects.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "levels/import/placement.hpp"
#include "levels/import/tiled/tmx.hpp"

namespace hangtime {
namespace {

constexpr int kRoundSides = 16;

// Approximates a rounded rectangle with a polygon. Ellipses and capsules differ only in `radii`.
std::vector<Vec2> rounded(Vec2 size, Vec2 radii) {
  std::vector<Vec2> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                      quarter < 2 ? size.y - radii.y : radii.y};
    for (int side = 0; side <= kRoundSides / 4; ++side) {
      const Vec2 way = turned({1, 0}, {}, 90.0 * quarter + 360.0 * side / kRoundSides);
      points.push_back(centre + Vec2{way.x * radii.x, way.y * radii.y});
    }
  }
  return points;
}

// Authors close a polyline by eye, so its ends need only be close relative to its size.
bool is_closed(const std::vector<Vec2>& line) {
  const Vec2 gap = line.back() - line.front();
  const Vec2 size = size_of(bounds_of(line));
  return line.size() > 3 && std::hypot(gap.x, gap.y) <= std::min(size.x, size.y) / 16;
}

}  // namespace

// Tiled 1.9 stores the class as "class", and other versions as "type".
std::string class_of(const Fields& thing) {
  return thing.has("class") ? thing.label("class") : thing.label("type");
}

std::size_t TemplateChain::index_with(std::string_view key) const {
  const auto giver = std::ranges::find_if(objects, [&](const Fields& one) { return one.has(key); });
  return giver == objects.end() ? 0 : static_cast<std::size_t>(giver - objects.begin());
}

Vec2 TemplateChain::size(Vec2 otherwise) const {
  const Vec2 given{with("width").number("width"), with("height").number("height")};
  return {given.x == 0 ? otherwise.x : given.x, given.y == 0 ? otherwise.y : given.y};
}

const TiledFile& TiledObjects::open(const fs::path& path, std::string_view kind,
                                    const Fields& referrer) {
  auto found = files_.find(path);
  if (found == files_.end()) {
    Json json = parse_tiled_file(context_.read(path, kind, referrer), path.string());
    found = files_.emplace(path, TiledFile{path, path.string(), std::move(json)}).first;
  }
  const Fields file = found->second.fields();
  if ((file.has("type") && file.text("type") != kind) ||
      !file.has(kind == "tileset" ? "tilewidth" : "object")) {
    throw referrer.error(fmt::format("its {0} {1} is not a Tiled {0}", kind, path.string()));
  }
  return found->second;
}

TemplateChain TiledObjects::chain_of(const Fields& object, const TiledFile& file) {
  context_.objects.spend(1, object.where());
  TemplateChain chain{{object}, {&file}};
  while (chain.objects.back().has("template")) {
    const Fields heir = chain.objects.back();
    const fs::path path = context_.locate(chain.files.back()->path, heir.text("template"));
    if (std::ranges::count(chain.files, path, &TiledFile::path) > 0) {
      throw heir.error(fmt::format("a loop of templates: it leads back to {}", path.string()));
    }
    if (chain.files.size() > kMostMapNesting) {
      throw heir.error(
          fmt::format("a loop of templates, or a chain past the limit of {}", kMostMapNesting));
    }
    chain.files.push_back(&open(path, "template", heir));
    chain.objects.push_back(chain.files.back()->fields().child("object"));
  }
  return chain;
}

Labels TiledObjects::labels_of(const Fields& thing, const std::string& class_name) {
  PropertyList properties = properties_.of(thing);
  properties.inherit(properties_.defaults_of(class_name, thing.where()));
  return {thing.label("name"), class_name, std::move(properties.values)};
}

// An object's own properties win over its templates', those over its tile's, and those over its
// class's. The tile's are not copied, as the rules read them from the tile.
MapObject TiledObjects::object_of(const TemplateChain& chain, const MapTile* tile) {
  MapObject object{.labels = {}, .outline = {}, .id = chain.objects.front().label("id")};
  Labels& labels = object.labels;
  PropertyList properties;
  for (const Fields& link : chain.objects) {
    labels.name = labels.name.empty() ? link.label("name") : labels.name;
    labels.kind = labels.kind.empty() ? class_of(link) : labels.kind;
    properties.inherit(properties_.of(link));
  }
  PropertyList defaults = properties_.defaults_of(labels.kind, chain.objects.front().where());
  if (tile != nullptr && !defaults.values.empty()) {
    context_.properties.spend(tile->labels.properties.size(), chain.objects.front().where());
    PropertyList with_tile{tile->labels.properties, {}};
    with_tile.inherit(defaults);
    defaults.values.assign(with_tile.values.begin() + std::ssize(tile->labels.properties),
                           with_tile.values.end());
  }
  properties.inherit(defaults);
  labels.properties = std::move(properties.values);
  object.links = std::move(properties.links);
  object.visible = chain.with("visible").flag("visible", true);
  return object;
}

std::vector<Vec2> TiledObjects::points_of(const Fields& object, std::string_view key) {
  std::vector<Vec2> points;
  const auto add = [&](const Fields& point) {
    context_.points.spend(1, object.where());
    points.push_back(point.pair("x", "y"));
  };
  if (!object.child(key).json().is_string()) {
    object.each(key, add);
    return points;
  }
  constexpr std::string_view kBetween = ", \t\r\n";
  std::string_view text = object.text(key);
  for (std::string_view x; !(x = take_word(text, kBetween)).empty();) {
    add({Json{{"x", x}, {"y", take_word(text, kBetween)}}, object.where()});
  }
  return points;
}

Outline TiledObjects::outline_of(const TemplateChain& chain) {
  using Form = Outline::Form;
  const auto is = [&](std::string_view form) { return chain.with(form).flag(form, false); };
  const Vec2 size = chain.size();
  Outline outline = hangtime::outline_of(box_at({}, size));
  if (chain.with("polygon").has("polygon")) {
    outline = {Form::polygon, points_of(chain.with("polygon"), "polygon")};
  } else if (chain.with("polyline").has("polyline")) {
    outline = {Form::line, points_of(chain.with("polyline"), "polyline")};
    outline.form =
        !outline.points.empty() && is_closed(outline.points) ? Form::polygon : Form::line;
  } else if (size == Vec2{} || is("point")) {
    outline = {};
  } else if (is("ellipse") || is("capsule")) {
    const double shorter = std::min(size.x, size.y);
    outline = {Form::polygon, rounded(size, (is("ellipse") ? size : Vec2{shorter, shorter}) * 0.5)};
  } else if (chain.degrees() != 0) {
    outline.form = Form::polygon;
  }
  if (outline.points.empty()) {
    outline = {Form::point, {Vec2{}}};
  }
  const Vec2 position = chain.position();
  const double degrees = chain.degrees();
  for (Vec2& point : outline.points) {
    point = position + turned(point, {}, degrees);
  }
  return outline;
}

}  // namespace hangtime
