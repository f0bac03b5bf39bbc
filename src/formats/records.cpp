#include "formats/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/preferences.hpp"
#include "sim/parameters.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kRecordsFormat = "hangtime-records";
constexpr int kRecordsVersion = 1;

// An FNV-1a hash, which unlike std::hash gives the same result on every platform.
class Digest {
 public:
  void add(std::string_view text) {
    for (const char byte : text) {
      add_byte(static_cast<unsigned char>(byte));
    }
  }

  void add(std::initializer_list<double> numbers) {
    for (const double number : numbers) {
      for (unsigned shift = 0; shift < 64; shift += 8) {
        add_byte((std::bit_cast<std::uint64_t>(number + 0.0) >> shift) & 0xFFU);
      }
    }
  }

  void add(const Shape& shape) {
    add({static_cast<double>(shape.kind), shape.box.left, shape.box.top, shape.box.right,
         shape.box.bottom, shape.tilt, shape.icy ? 1.0 : 0.0});
    if (shape.under_tilt != 0) {
      add("under_tilt");
      add({shape.under_tilt});
    }
  }

  void add(const Mover& mover) {
    add(mover.shape);
    add({mover.travel.x, mover.travel.y, 1.0 * mover.frames, 1.0 * mover.phase,
         mover.steady ? 1.0 : 0.0});
    if (mover.loops || mover.spiky) {
      add({mover.loops ? 1.0 : 0.0, mover.spiky ? 1.0 : 0.0});
    }
    for (const Waypoint& waypoint : mover.waypoints) {
      add({waypoint.offset.x, waypoint.offset.y});
    }
  }

  [[nodiscard]] std::string hex() const { return fmt::format("{:016x}", hash_); }

 private:
  void add_byte(std::uint64_t byte) { hash_ = (hash_ ^ byte) * 0x100000001b3U; }

  std::uint64_t hash_ = 0xcbf29ce484222325U;
};

// The playground has grown beyond its first goal, and the race to that goal is unchanged. So its
// times stay under the fingerprint that it was released with.
std::string record_key(const std::string& room) {
  return room == "7d6a1808d2c875f4" ? "187d2878ef07ab63" : room;
}

Record better_of(const std::optional<Record>& old, const Record& run) {
  return old ? Record{std::min(old->steps, run.steps), std::max(old->berries, run.berries)} : run;
}

Record read_record(const JsonEntry& tuning) {
  Record record;
  for (const JsonEntry& entry : tuning.entries()) {
    if (entry.key == "steps") {
      record.steps = static_cast<std::int64_t>(entry.number_within(1, 1e15));
    } else if (entry.key == "berries") {
      record.berries = static_cast<std::size_t>(entry.number_within(0, kMostBerries));
    }
  }
  if (record.steps == 0) {
    throw tuning.expected("a record with its \"steps\"");
  }
  return record;
}

Records::ByRoom parse_records(std::string_view text, std::string_view source) {
  const Json object = parse_json_object(text, source);
  Records::ByRoom records;
  for (const JsonEntry& room : versioned_entries(object, source, kRecordsFormat, kRecordsVersion)) {
    for (const JsonEntry& tuning : room.entries()) {
      records[room.key][tuning.key] = read_record(tuning);
    }
  }
  return records;
}

std::string records_json(const Records::ByRoom& records) {
  OrderedJson object = versioned_object(kRecordsFormat, kRecordsVersion);
  for (const auto& [room, by_tuning] : records) {
    for (const auto& [tuning, record] : by_tuning) {
      object[room][tuning] = {{"steps", record.steps}, {"berries", record.berries}};
    }
  }
  return file_text(object);
}

}  // namespace

std::string fingerprint(const Room& room) {
  Digest digest;
  digest.add({room.bounds.left, room.bounds.right, room.bounds.bottom, room.tile_size, room.spawn.x,
              room.spawn.y});
  for (const Shape& shape : room.grid.shapes()) {
    digest.add(shape);
  }
  for (const Mover& mover : room.movers) {
    digest.add(mover);
  }
  for (const Mover& creature : room.creatures) {
    digest.add(creature);
  }
  return digest.hex();
}

std::string fingerprint(const Tuning& tuning) {
  std::map<std::string_view, double> changed;  // sorted, so the table's order has no effect
  for (const Parameter& parameter : parameters()) {
    if (is_physics(parameter) && value_of(tuning, parameter) != value_of(Tuning{}, parameter)) {
      changed[parameter.key] = value_of(tuning, parameter);
    }
  }
  Digest digest;
  for (const auto& [key, value] : changed) {
    digest.add(key);
    digest.add({value});
  }
  return digest.hex();
}

Records::Records(fs::path path, Warnings& warnings) : path_(std::move(path)) {
  merge_file(warnings);
}

std::optional<Record> Records::best(const std::string& room, const std::string& tuning) const {
  const auto by_tuning = best_.find(record_key(room));
  if (by_tuning == best_.end() || !by_tuning->second.contains(tuning)) {
    return std::nullopt;
  }
  return by_tuning->second.at(tuning);
}

std::optional<Record> Records::best_with_any_tuning(const std::string& room) const {
  std::optional<Record> found;
  if (const auto by_tuning = best_.find(record_key(room)); by_tuning != best_.end()) {
    for (const auto& [tuning, record] : by_tuning->second) {
      found = better_of(found, record);
    }
  }
  return found;
}

void Records::add(const std::string& room, const std::string& tuning, const Record& run,
                  Warnings& warnings) {
  const Record record = better_of(best(room, tuning), run);
  best_[record_key(room)][tuning] = record;
  if (path_.empty()) {
    return;
  }
  const LockedPreference file(path_);
  Warnings shown_at_the_start;
  merge_file(shown_at_the_start);
  const auto rewritten = [](std::string_view text) {
    return records_json(parse_records(text, ""));
  };
  file.save(records_json(best_), rewritten, warnings);
}

void Records::merge_file(Warnings& warnings) {
  if (!is_file(path_)) {
    return;
  }
  warn_on_error(warnings, [&] {
    for (const auto& [room, by_tuning] :
         parse_records(read_text(path_, kMostJsonBytes), path_.string())) {
      for (const auto& [tuning, saved] : by_tuning) {
        const Record record = better_of(best(room, tuning), saved);
        best_[room][tuning] = record;
      }
    }
  });
}

}  // namespace hangtime
