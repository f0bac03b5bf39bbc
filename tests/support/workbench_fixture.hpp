// The workbench with no window: commands go in, and its state is read.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/workbench.hpp"

namespace hangtime {

class FakeBrowser final : public Browser {
 public:
  std::map<std::string, std::string> downloads;
  int pickers_shown = 0;
  int clipboard_requests = 0;
  std::string kept;

  void download(const std::string& name, std::string_view bytes) override {
    downloads[name] = bytes;
  }
  void download_as_zip(const std::string& name, std::span<const ExportedFile> files) override {
    for (const ExportedFile& file : files) {
      downloads[name + ".zip/" + file.name.string()] = file.text;
    }
  }
  void pick_files() override { ++pickers_shown; }
  void ask_for_clipboard() override { ++clipboard_requests; }
  void keep_for_reload(const std::string& text) override { kept = text; }
};

// A host whose background jobs run only when it is told to, so no test waits on a thread.
class FakeHost final : public Host {
 public:
  Buttons held;
  std::string clipboard;
  std::vector<fs::path> opened_bindings;
  std::string site;
  FakeBrowser* page = nullptr;

  Input take_input() override { return input_of(held, std::exchange(before_, held)); }
  void play(const Cues& /*cues*/, double /*volume*/) override {}
  Browser* browser() override { return page; }
  [[nodiscard]] std::string site_address() const override { return site; }
  [[nodiscard]] std::string clipboard_text() const override { return clipboard; }
  void copy_to_clipboard(const std::string& text) override { clipboard = text; }
  void open_bindings(const fs::path& path, std::string_view /*text*/,
                     Warnings& /*warnings*/) override {
    opened_bindings.push_back(path);
  }
  std::unique_ptr<JobRunner> make_job_runner() override {
    return std::make_unique<Runner>(jobs_.emplace_back(std::make_shared<JobRunner::Job>()));
  }

  // Says whether there was anything to do.
  bool finish_jobs() {
    bool any = false;
    for (const auto& waiting : jobs_) {
      const JobRunner::Job job = std::exchange(*waiting, {});
      any = any || job;
      while (job && job()) {
      }
    }
    return any;
  }

 private:
  class Runner final : public JobRunner {
   public:
    explicit Runner(std::shared_ptr<Job> waiting) : waiting_(std::move(waiting)) {}
    void run(Job job) override { *waiting_ = std::move(job); }

   private:
    std::shared_ptr<Job> waiting_;
  };

  Buttons before_;
  std::vector<std::shared_ptr<JobRunner::Job>> jobs_;
};

// What tests of the workbench share, with a window or without. Each starts on a flat floor, in a
// working folder and a preferences folder of its own.
class WorkbenchFixture : public testing::Test {
 protected:
  void SetUp() override {
    fs::current_path(folder.path());
    start();
  }
  void TearDown() override { fs::current_path(fs::temp_directory_path()); }

  // As when the program is started again.
  virtual void start() = 0;
  virtual void frames(int count) = 0;
  [[nodiscard]] virtual Workbench& workbench() const = 0;

  [[nodiscard]] WorkbenchSetup setup() const {
    Resources resources(ShippedFiles(HANGTIME_SOURCE_DIR), preferences / kOwnPresetsFolder,
                        [this] { return preferences.path(); });
    resources.guard.allow_only({folder.path(), preferences.path()});
    Warnings warnings;
    return {.resources = resources,
            .opened = resources.presets.open("", warnings),
            .values = {},
            .level = parse_text_room(kFlat, "room"),
            .resumes_tuning = resumes_tuning,
            .resumes_level = true,
            .may_offer_tour = may_offer_tour,
            .preferences = preferences.path()};
  }

  // Issues the command, and runs the frame that applies it.
  void run(Command command) {
    workbench().commands().issue(std::move(command));
    frames(1);
  }
  void set(std::string_view key, double value) {
    run(command::SetParameter{find_parameter(key), value});
  }
  void open(const fs::path& path) { run(command::OpenFile{path}); }

  [[nodiscard]] const WorkbenchState& state() const { return workbench().state(); }
  [[nodiscard]] const Document& document() const { return state().document; }
  [[nodiscard]] const Tuning& values() const { return document().values(); }
  [[nodiscard]] const Play& played() const { return state().session.play(); }
  [[nodiscard]] const Level& level() const { return played().level(); }
  [[nodiscard]] const World& world() const { return played().world(); }
  [[nodiscard]] std::string last_notice() const {
    return state().notices.shown().empty() ? "" : state().notices.shown().back().text;
  }

  ScratchFolder folder;
  ScratchFolder preferences;
  double now = 0;
  bool resumes_tuning = false;
  bool may_offer_tour = false;
};

class WorkbenchTest : public WorkbenchFixture {
 protected:
  void start() override {
    workbench_.reset();
    workbench_ = std::make_unique<Workbench>(setup(), host);
    frames(1);
  }
  void frames(int count) override {
    for (; count > 0; --count) {
      workbench_->update({.now = now += 1.0 / 60, .ticks = 1});
    }
  }
  [[nodiscard]] Workbench& workbench() const override { return *workbench_; }

  void hold(Buttons buttons, int steps) {
    host.held = buttons;
    frames(steps);
    host.held = {};
  }

  FakeHost host;

 private:
  std::unique_ptr<Workbench> workbench_;
};

}  // namespace hangtime
