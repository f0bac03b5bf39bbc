// Everything that the panel and the keys can ask of the workbench.
//
// A command is a plain value. It waits in a queue until the next Workbench::update, so drawing
// never changes what is being drawn. A command that fails is reported in a notice.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/optional_moves.hpp"
#include "analysis/route/remedies.hpp"
#include "analysis/solve.hpp"
#include "base/pixels.hpp"
#include "formats/actions.hpp"
#include "formats/saved_characters.hpp"
#include "formats/settings.hpp"
#include "levels/import/choices.hpp"
#include "levels/sketch/edits.hpp"
#include "sim/parameters.hpp"
#include "workbench/notices.hpp"

namespace hangtime {

// The tasks that the file buttons and their shortcuts start. Most go on to ask for a file name.
enum class FileTask : std::uint8_t {
  save,
  save_as,
  open,
  copy,
  copy_link,
  paste,
  save_preset,
  save_replay,
  save_sheet,
  save_room,  // this and the next two save the text room in play, sketched or not
  save_room_as,
  save_tiled_map,
  to_engine
};

// clang-format off
namespace command {

// --- The tuning: tuning_commands.cpp

// Values and targets are in the pixels of WorkbenchState::shown.
struct SetParameter { const Parameter* parameter = nullptr; double value = 0; };
struct SwitchMove { const OptionalMove* move = nullptr; bool on = false; };
// Solves for parameters that meet the targets, and lists the changed parameters in a notice.
struct Solve { Targets targets; };
// Solves during a drag, without listing the changes. `from` is the tuning when the drag began.
struct SolveFrom { Targets targets; Tuning from; };
struct OpenPreset { std::string name; };
// Opens the tuning that moves as the user's own script does, and shows that engine's units.
struct Adopt {
  Controller controller; ScriptSetup setup; double tile_size = 0;
  bool operator==(const Adopt&) const = default;
};
struct ApplyRemedy { routing::Remedy remedy; };
struct UseReplayTuning {};
struct Undo {};
struct Redo {};
struct Pin {};
struct Unpin {};
struct SwapSides {};  // pins first if there is no B
struct RestoreDraft {};
struct DiscardDraft {};

// --- The level: level_commands.cpp

struct OpenBuiltInLevel { std::string name; };
struct OpenNextLevel {};
struct Restart {};
struct RestartWithLevelPreset {};
struct SetMapChoices { MapChoices choices; };  // for the imported level being played
struct SaveMapChoices {};                      // in the user's project
struct PlaceInMap { Role role = Role::spawn; Vec2 position; };  // moves the spawn or the goal
// Puts the player at the free place nearest `feet`, in the room's px, and leaves the sketch pad.
// Respawns and Restart return there, and no best time is set, until PlayFromStart.
struct PlayFrom { Vec2 feet; };
struct PlayFromStart {};

// --- The sketch pad: sketch_commands.cpp

struct ToggleSketch {};  // an imported level can't be sketched on, and gets a notice
struct NewSketch {};     // opens a new room, with the pad on
// Shows the stroke so far, in place of the last preview. Issue it whenever the stroke changes.
struct PreviewEdit { SketchEdit edit; };
// Makes the whole stroke, in place of any preview, as one step to undo. A Move takes the selection
// along.
struct ApplyEdit { SketchEdit edit; };
struct CancelEdit {};  // takes the preview back
struct UndoSketch {};
struct RedoSketch {};
struct SelectCells { std::optional<CellBox> area; };
struct CopySelection { bool cuts = false; };
struct DeleteSelection {};
struct PasteCells { GridCell corner; };  // and selects them
struct RestoreSketch {};  // the newest of SketchPad::drafts.waiting()
struct DiscardSketch {};  // likewise

// --- Time and the route check: play_commands.cpp

struct TogglePause {};
struct StepBy { int steps = 0; };
struct Seek { std::ptrdiff_t index = 0; };  // an index into the history
struct CycleSpeed {};
struct LeaveReplay {};
struct ToggleRouteGhost {};
struct StopRouteGhost {};
struct SetRouteTarget { Vec2 position; };
struct ScanSlider { const Parameter* parameter = nullptr; };  // null ends the scan
struct ToggleRemedies {};  // starts the search for them, or closes their list
struct WatchRemedy { routing::Remedy remedy; };  // the route ghost plays its route
struct FitReachPicture { Vec2i pixels; };

// --- Saving and opening: file_commands.cpp

struct BeginFileTask { FileTask task = FileTask::save; };
struct OpenFile { fs::path path; };  // a tuning, a level, a replay or bindings
struct OpenFiles { std::vector<fs::path> paths; };  // dropped together; folders are looked into
struct OpenText { std::string text; };  // a pasted link, or pasted JSON
struct ResumeTab { std::string text; };  // what Browser::keep_for_reload was last given
struct PickFile { fs::path path; };  // answers a FileRequest; for a preset, with its name
struct ConfirmReplace {};            // answers a ReplaceQuestion
struct ChooseAnotherName {};         // answers a ReplaceQuestion
struct CloseDialog {};               // closes the topmost dialog

// --- The export to an engine: export_commands.cpp

struct SetExportFolder { fs::path folder; };
struct ExportToEngine {};
struct ReplaceEditedFiles {};
struct CopyExportedFile { std::size_t index = 0; };
struct CopyPasteBack {};

// --- The player's character: character_commands.cpp

struct SetCharacterChoices { CharacterChoices choices; };
struct FitBodyToCharacter {};  // an edit of the tuning
struct UseFox {};

// --- The tour: tour_commands.cpp

struct StartTour {};
struct DeclineTour {};
struct NextLesson {};
struct LeaveTour { bool keeps_numbers = false; };

// --- Settings, notices and keys: settings_commands.cpp

struct SetFlag { bool Settings::*flag = nullptr; bool on = false; };
struct SetVolume { double volume = 0; };
// The units and the engine are one choice, so each of these two may change the other as well.
struct SetUnitSystem { UnitSystem system = UnitSystem::px_frame; };
struct SetEngine { Engine engine = Engine::godot; };
struct SetPixelsPerUnit { double pixels = 0; };  // or per metre, while metres are shown
struct SetStepping { Engine engine = Engine::godot; Stepping stepping; };  // of the user's script
struct Notify { Tone tone = Tone::done; std::string text; };
struct Warn { Warnings warnings; };
struct PressHotkey { Action action = Action::pause; };  // hotkeys.cpp says what each one does

using TuningCommand = std::variant<SetParameter, SwitchMove, Solve, SolveFrom, OpenPreset, Adopt,
                                   UseReplayTuning, Undo, Redo, Pin, Unpin, SwapSides, RestoreDraft,
                                   DiscardDraft, ApplyRemedy>;
using LevelCommand = std::variant<OpenBuiltInLevel, OpenNextLevel, Restart, RestartWithLevelPreset,
                                  SetMapChoices, SaveMapChoices, PlaceInMap, PlayFrom, PlayFromStart>;
using SketchCommand = std::variant<ToggleSketch, NewSketch, PreviewEdit, ApplyEdit, CancelEdit,
                                   UndoSketch, RedoSketch, SelectCells, CopySelection,
                                   DeleteSelection, PasteCells, RestoreSketch, DiscardSketch>;
using PlayCommand = std::variant<TogglePause, StepBy, Seek, CycleSpeed, LeaveReplay, ToggleRouteGhost,
                                 StopRouteGhost, SetRouteTarget, ScanSlider, FitReachPicture,
                                 ToggleRemedies, WatchRemedy>;
using FileCommand = std::variant<BeginFileTask, OpenFile, OpenFiles, OpenText, ResumeTab, PickFile,
                                 ConfirmReplace, ChooseAnotherName, CloseDialog>;
using ExportCommand = std::variant<SetExportFolder, ExportToEngine, ReplaceEditedFiles,
                                   CopyExportedFile, CopyPasteBack>;
using SettingsCommand = std::variant<SetFlag, SetVolume, SetUnitSystem, SetEngine, SetPixelsPerUnit,
                                     SetStepping, Notify, Warn>;
using CharacterCommand = std::variant<SetCharacterChoices, FitBodyToCharacter, UseFox>;
using TourCommand = std::variant<StartTour, DeclineTour, NextLesson, LeaveTour>;

}  // namespace command
// clang-format on

using Command = std::variant<command::TuningCommand, command::LevelCommand, command::PlayCommand,
                             command::FileCommand, command::ExportCommand, command::SettingsCommand,
                             command::TourCommand, command::CharacterCommand,
                             command::SketchCommand, command::PressHotkey>;

class CommandQueue {
 public:
  void issue(Command command);
  // Returns true if a FileCommand is waiting. Such a command may open or close a dialog.
  [[nodiscard]] bool has_file_command() const;
  // Returns the waiting commands, oldest first, and empties the queue.
  std::vector<Command> take();

 private:
  std::vector<Command> waiting_;
};

}  // namespace hangtime
