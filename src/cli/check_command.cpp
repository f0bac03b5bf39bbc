#include "cli/check_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <future>
#include <set>
#include <thread>

#include "analysis/route/easiest.hpp"
#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/remedy_report.hpp"
#include "cli/route_report.hpp"
#include "cli/suggesting.hpp"
#include "formats/parameter_text.hpp"
#include "levels/loading/map_file.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

constexpr int kDefaultMostThreads = 4;  // the threads share one memory limit
constexpr double kProgressEvery = 2;    // seconds between progress notes

// Runs one level's searches within its time limit. The limit counts this thread's CPU time, so it
// doesn't depend on how busy the cores are.
class TimeLimit {
 public:
  TimeLimit(double most_seconds, const std::string& name)
      : most_seconds_(most_seconds), name_(printable_path(name)) {}

  // `progress` gives the words for a note on how the search is doing.
  template <class AnySearch, class Progress>
  void run(AnySearch& search, Progress progress) {
    while (seconds_ < most_seconds_ && search.run_slice()) {
      seconds_ = seconds_of_this_thread() - start_;
      if (seconds_ >= next_report_) {
        next_report_ = seconds_ + kProgressEvery;
        print_note(
            fmt::format("{}: searching for {:.0f} s, {} so far", name_, seconds_, progress()));
      }
    }
  }

 private:
  double most_seconds_;
  std::string name_;
  double start_ = seconds_of_this_thread();
  double seconds_ = 0;
  double next_report_ = 1;
};

routing::Answer first_answer(const Room& room, const routing::Question& question,
                             TimeLimit& limit) {
  routing::Search search(room, question);
  limit.run(search,
            [&] { return fmt::format("{:.0f} px from the goal", search.nearest().distance); });
  return search.answer();
}

routing::Answer search_within(const Room& room, const routing::Question& question,
                              const CheckOptions& options, const std::string& name) {
  TimeLimit limit(options.seconds.value_or(kDefaultCheckSeconds), name);
  routing::Answer found = first_answer(room, question, limit);
  if (!options.seeks_easiest || !found.route || found.bytes > question.most_bytes) {
    return found;
  }
  routing::EasiestSearch easiest(room, question, std::move(found));
  limit.run(easiest, [&] {
    const int frames = routing::narrowest_window(*easiest.answer().route);
    return "at least " + counted(static_cast<std::size_t>(frames), "frame");
  });
  return easiest.answer();
}

// Returns the route file for each level, or empty paths without --route. That option names a file
// for one level, and a folder for several.
std::vector<fs::path> route_paths(const Options& options) {
  std::vector<fs::path> paths;
  std::set<fs::path> taken;
  for (const fs::path level : options.check.levels) {
    fs::path path = options.output;
    if (!path.empty() &&
        (options.check.levels.size() > 1 || is_folder(path) || !path.has_filename())) {
      path /= level.stem().concat(".route");
    }
    if (!path.empty() && !taken.insert(path).second) {
      throw UserError(
          fmt::format("--route: two levels would share {}; check them apart", path.string()));
    }
    paths.push_back(path);
  }
  return paths;
}

std::string how_to_add_a_goal(const std::optional<Caveats>& caveats) {
  if (!caveats) {
    return "add a G";
  }
  std::string advice = "place one with --goal X,Y";
  advice += caveats->offers.empty() ? "" : ", or choose one of these:";
  for (const std::string& line : offer_lines(*caveats)) {
    advice += "\n  " + line;
  }
  return advice;
}

// Levels are searched in parallel, one thread each, and reported in the order given.
class Checker {
 public:
  Checker(const Options& options, const Resources& resources, const OpenedTuning& opened)
      : options_(options), resources_(resources), opened_(opened) {
    const int cores =
        std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kDefaultMostThreads);
    threads_ = std::min(static_cast<std::size_t>(options.check.threads.value_or(cores)),
                        options.check.levels.size());
    if (options.check.megabytes) {
      most_bytes_ = static_cast<std::size_t>(*options.check.megabytes * 1e6);
    }
  }

  ExitStatus run() {
    const std::vector<fs::path> routes = route_paths(options_);
    for (std::size_t index = 0; index < routes.size(); ++index) {
      begin(options_.check.levels[index], routes[index]);
      while (jobs_.size() >= (index + 1 < routes.size() ? threads_ : 1)) {
        finish(jobs_.front());
        jobs_.pop_front();
      }
    }
    if (options_.json) {
      print(check_json(checked_));
    }
    return status_;
  }

 private:
  struct Job {
    CheckedLevel checked;
    fs::path route;
    std::optional<Level> level{};
    Tuning tuning{};  // after --set
    routing::Question question{};
    // This is declared last, so its destructor waits for the search before `level` is destroyed.
    std::future<routing::Answer> answer{};
  };

  // Records a UserError against one level, so that the other levels are still checked and the JSON
  // report is complete. With a single level and no JSON, the error propagates.
  template <class Work>
  void attempt(CheckedLevel& checked, Work work) {
    try {
      work();
    } catch (const UserError& error) {
      if (options_.check.levels.size() == 1 && !options_.json) {
        throw;
      }
      print_error(error.what());
      checked.error = error.what();
      status_ = ExitStatus::bad_input;
    }
  }

  void protect_inputs(const Level& level, const fs::path& route) const {
    const auto is_route = [&](const fs::path& input) {
      return full_path(input) == full_path(route);
    };
    if (!options_.force &&
        (is_route(opened_.path) || std::ranges::any_of(options_.check.levels, is_route))) {
      throw UserError(route.string() +
                      ": the route would replace a file that is being checked. Choose another "
                      "name, or give --force to replace it");
    }
    require_replaceable(route, options_, resources_.guard, &level);
    require_writable(route);
  }

  [[nodiscard]] OpenedTuning tuning_for(const Job& job) const {
    const std::string& preset = job.level->info.preset;
    if (!options_.check.own_presets || preset.empty()) {
      return opened_;
    }
    try {
      Warnings warnings;
      OpenedTuning tuning = resources_.presets.open_preset(preset, warnings);
      print_warnings(warnings);
      return tuning;
    } catch (const UserError& error) {
      throw UserError(fmt::format("{}: its preset: {}", job.checked.level, error.what()));
    }
  }

  void prepare(Job& job) const {
    const Level& level =
        job.level.emplace(resources_.levels.open(job.checked.level, options_.choices));
    require_ground(level);
    if (level.imported) {
      job.checked.caveats = caveats_of(*level.imported);
    }
    if ((level.room.kinds & bit_of(ShapeKind::goal)) == 0) {
      throw UserError(fmt::format("{}: has no goal to reach; {}", job.checked.level,
                                  how_to_add_a_goal(job.checked.caveats)));
    }
    if (!job.route.empty()) {
      protect_inputs(level, job.route);
    }
    OpenedTuning tuning = tuning_for(job);
    job.checked.tuning = tuning.title;
    for (const std::string& assignment : options_.assignments) {
      apply_assignment(tuning.file.values, assignment);
      job.checked.tuning += " " + assignment;
    }
    job.tuning = tuning.file.values;
    job.question.physics = physics_for(job.tuning, level.room.tile_size);
    job.question.finds_shortfall = true;
  }

  void start_search(Job& job, std::size_t most_bytes) const {
    job.question.most_bytes = most_bytes;
    job.answer = std::async(is_in_browser() ? std::launch::deferred : std::launch::async,
                            search_within, std::cref(job.level->room), job.question,
                            std::cref(options_.check), job.checked.level);
  }

  void begin(const std::string& level, const fs::path& route) {
    Job& job = jobs_.emplace_back(Job{{level, opened_.title}, route});
    attempt(job.checked, [&] {
      prepare(job);
      start_search(job, most_bytes_ / threads_);
    });
  }

  void wait_for_searches() const {
    for (const Job& job : jobs_) {
      if (job.answer.valid()) {
        job.answer.wait();
      }
    }
  }

  // This runs alone, with the whole memory limit, so that it can't depend on the threads.
  void suggest(Job& job) const {
    wait_for_searches();
    job.question.most_bytes = most_bytes_;
    job.checked.remedies =
        remedies_within(job.level->room, job.question, job.tuning,
                        options_.check.seconds.value_or(kDefaultCheckSeconds), job.checked.level);
    if (!options_.json) {
      print(remedy_lines(*job.checked.remedies));
      finish_printing();
    }
  }

  // A search that exceeded its share of the memory is rerun alone with the whole limit, so sharing
  // memory between threads never changes the answer.
  routing::Answer answer_of(Job& job) {
    routing::Answer answer = job.answer.get();
    if (threads_ > 1 && answer.bytes > job.question.most_bytes) {
      wait_for_searches();
      start_search(job, most_bytes_);
      answer = job.answer.get();
    }
    answer.floors.reset();
    return answer;
  }

  void finish(Job& job) {
    CheckedLevel& checked = job.checked;
    if (job.answer.valid()) {
      checked.answer = answer_of(job);
    }
    if (!options_.json) {
      print(check_line(checked));
      finish_printing();
    }
    if (checked.answer && !checked.answer->route) {
      status_ = std::max(status_, ExitStatus::no);
      if (options_.check.suggests) {
        suggest(job);
      }
      explain_failure(job);
    } else if (checked.answer && !job.route.empty()) {
      attempt(checked, [&] { write_route(job); });
    }
    if (options_.json) {
      checked_.push_back(std::move(checked));
    }
  }

  void write_route(const Job& job) const {
    if (job.route != options_.output) {
      std::error_code told_by_the_write;
      fs::create_directories(options_.output, told_by_the_write);
    }
    write_output(job.route, route_script(job.checked));
  }

  void explain_failure(const Job& job) const {
    const std::string& preset = job.level->info.preset;
    if (!preset.empty() && !options_.check.own_presets && options_.tuning.empty()) {
      print_note(fmt::format("{}: made for the preset {}, which --own-preset applies",
                             printable_path(job.checked.level), printable(preset)));
    }
    if (is_replaced_by_a_write(job.route)) {
      print_warnings({job.route.string() + ": left as it was, as there is no route to write"});
    }
  }

  const Options& options_;
  const Resources& resources_;
  const OpenedTuning& opened_;
  std::size_t threads_ = 1;
  std::size_t most_bytes_ = routing::kDefaultSearchBytes;
  std::deque<Job> jobs_;
  std::vector<CheckedLevel> checked_;
  ExitStatus status_ = ExitStatus::done;
};

}  // namespace

ExitStatus run_check(const Options& options, const Resources& resources,
                     const OpenedTuning& opened) {
  if (options.check.levels.empty()) {
    throw UserError("check needs a level, as in: hangtime check --level foxglove-ridge");
  }
  if (options.output == "-") {
    throw UserError("--route needs a file; with --json the script is printed");
  }
  return Checker(options, resources, opened).run();
}

}  // namespace hangtime
