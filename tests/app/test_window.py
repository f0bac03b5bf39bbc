"""The real program in a real window, under Xvfb, driven by xdotool."""

import json
import signal
import struct
import subprocess
import time

from harness import PROGRAM, ProgramTest, control_place, wait_for

ROOM_WIDTH = 900  # of the 1280 by 720 window

# As the framebuffer has them: blue, green, red.
FUR = bytes.fromhex("2f50c4")
WHAT_IF = bytes.fromhex("d08ff5")
NARROW_ROOM = "..P.............\n################"  # fits the view, so the camera stays put


class Window(ProgramTest):
    def setUp(self):
        super().setUp()
        server = self.launch(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24",
            "-fbdir", self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
        )
        self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        self.env["HANGTIME_CONTROL_MAP"] = str(self.folder / "controls")
        self.start_game()

    def launch(self, *command, **options):
        process = subprocess.Popen(command, cwd=self.folder, env=self.env, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def start_game(self):
        room = self.write("room.txt", NARROW_ROOM)
        self.game = self.launch(PROGRAM, "--software", "--level", room)
        wait_for(self.fox, "the first frame")

    def pixels(self):
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        header_size, colours = struct.unpack_from(">I72xI", screen)  # the xwd format
        return screen[header_size + 12 * colours:]

    def fox(self):
        """Where the topmost of the fox's fur is on screen, or None."""
        pixels = self.pixels()
        for y in range(720):
            row = pixels[y * 1280 * 4:(y * 1280 + ROOM_WIDTH) * 4]
            if FUR in row:
                return row.index(FUR) // 4, y
        return None

    def wait_for_fox(self, condition, what):
        wait_for(lambda: (place := self.fox()) and condition(*place), what)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)
        time.sleep(0.3)

    def place_of(self, name, share=0.5):
        """The point that lies a share of the way across the control with this name."""
        path = self.folder / "controls"
        wait_for(lambda: path.exists() and control_place(path.read_text(), name), name)
        return control_place(path.read_text(), name, share)

    def click(self, name, share=0.5):
        self.xdotool("mousemove", *self.place_of(name, share), "sleep", 0.2, "click", 1)

    def drag(self, name, *shares):
        places = [self.place_of(name, share) for share in shares]
        self.xdotool("mousemove", *places[0], "sleep", 0.2, "mousedown", 1)
        for place in places[1:]:
            self.xdotool("mousemove", *place)
        self.xdotool("mouseup", 1)

    def export(self):
        path = self.folder / "tuning.json"
        path.unlink(missing_ok=True)
        self.xdotool("key", "ctrl+s")
        wait_for(path.exists, "the export")
        return json.loads(path.read_text())

    def test_play_while_dragging_gravity_then_export(self):
        start_x, start_y = self.fox()
        self.xdotool("mousemove", *self.place_of("Gravity slider"), "sleep", 0.2, "mousedown", 1)
        self.xdotool("mousemove", *self.place_of("Gravity slider", -0.1))  # past its low end
        self.xdotool("keydown", "d")
        self.wait_for_fox(lambda x, y: x > start_x + 150, "a run during the drag")
        self.xdotool("keyup", "d", "keydown", "space")
        self.wait_for_fox(lambda x, y: y < start_y - 250, "a jump far above the default's")
        self.xdotool("keyup", "space", "mouseup", 1)
        self.assertEqual(self.export()["grav"], 0.02)

        self.game.terminate()
        self.assertEqual(self.game.wait(), 0)

    def test_typing_takes_the_keys_and_reset_undoes_it(self):
        start_x, _ = self.fox()
        self.click("Gravity field")
        self.xdotool("keydown", "d", "sleep", 0.3, "keyup", "d")
        self.assertEqual(self.fox()[0], start_x)
        self.xdotool("key", "ctrl+a", "type", "0.21875")
        self.assertEqual(self.export()["grav"], 0.21875)

        self.click("Gravity field")
        self.xdotool("key", "3", "Return")
        self.xdotool("key", "ctrl+c")
        self.assertEqual(json.loads(self.output("-o", "-sel", "c", program="xclip"))["grav"], 3)
        self.click("Gravity reset")
        self.assertEqual(self.export()["grav"], 0.21875)

    def test_changes_survive_a_crash(self):
        self.click("Gravity field")
        self.xdotool("key", "period", "5", "Return")
        wait_for(lambda: list(self.folder.glob("preferences/hangtime/unexported/*.json")), "draft")
        session = self.folder / "preferences/hangtime/session.json"
        wait_for(lambda: '"grav":0.5' in session.read_text(), "the session")
        self.game.kill()
        wait_for(lambda: not self.fox(), "the window to go")
        self.start_game()
        self.assertEqual(self.export()["grav"], 0.5)

    def test_a_hang_up_saves_the_last_edit_and_quits(self):
        self.click("Gravity field")
        self.xdotool("key", "period", "5", "Return")
        self.game.send_signal(signal.SIGHUP)
        self.assertEqual(self.game.wait(30), 0)
        drafts = list(self.folder.glob("preferences/hangtime/unexported/*"))
        self.assertEqual([json.loads(draft.read_text())["grav"] for draft in drafts], [0.5])

    def test_a_name_typed_at_once_after_ctrl_o_opens_that_file(self):
        self.write("jump.json", '{"grav": 0.5}')
        self.xdotool("key", "--delay", 0, "ctrl+o", "type", "--delay", 0, "jump.json")
        self.xdotool("key", "Return", "sleep", 1, "key", "ctrl+c")
        tuning = json.loads(self.output("-o", "-sel", "c", program="xclip"))
        self.assertEqual((tuning["grav"], tuning["juice"]), (0.5, True))

    def test_the_window_leaves_the_compositor_on(self):
        properties = self.output("-name", "Hangtime", program="xprop")
        self.assertIn("_NET_WM_PID", properties)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR", properties)

    def test_pause_scrub_what_if_and_replay(self):
        start_x, _ = self.fox()
        self.xdotool("keydown", "d", "keydown", "space")
        self.wait_for_fox(lambda x, y: x > start_x + 150, "a jump to the right")
        self.xdotool("key", "p", "keyup", "d", "keyup", "space", "sleep", 1)
        paused = self.fox()
        self.xdotool("keydown", "a", "sleep", 0.5, "keyup", "a")
        self.assertEqual(self.fox(), paused)

        self.drag("Scrub bar", 0.995, -0.01)
        self.wait_for_fox(lambda x, y: abs(x - start_x) < 10, "the scrub to the first frame")
        self.drag("Scrub bar", 0.005, 1.01)
        self.wait_for_fox(lambda x, y: abs(x - paused[0]) < 15, "the scrub to the last frame")

        flowers = self.pixels().count(WHAT_IF)  # they have the path's colour
        self.click("Gravity slider", 0.15)
        wait_for(lambda: self.pixels().count(WHAT_IF) > flowers + 200, "the what-if path")

        self.xdotool("key", "ctrl+r", "sleep", 1, "type", "run")
        self.xdotool("key", "Return")
        wait_for((self.folder / "run.json").exists, "the replay")
        rows = self.output("sim", "--replay", "run.json").splitlines()
        self.assertEqual(sum(row.endswith(",jump") for row in rows), 1)
        # The room is 256 px wide, and is drawn three times its size in the middle of the view.
        last_x = (ROOM_WIDTH - 3 * 256) / 2 + 3 * float(rows[-1].split(",")[1])
        self.assertAlmostEqual(last_x, paused[0], delta=30)

        self.xdotool("key", "p", "keydown", "a")
        self.wait_for_fox(lambda x, y: x < start_x + 50, "play to go on")

    def test_undo_takes_back_a_whole_drag_and_a_and_b_swap(self):
        self.xdotool("key", "b")
        self.drag("Gravity slider", 0.25, 0.5, 0.75, -0.1)
        self.xdotool("key", "ctrl+z")
        self.assertEqual(self.export()["grav"], 0.35)
        self.xdotool("key", "ctrl+y")
        self.assertEqual(self.export()["grav"], 0.02)

        self.xdotool("key", "b")
        self.assertEqual(self.export()["grav"], 0.35)
        _, start_y = self.fox()
        self.xdotool("key", "b", "keydown", "space")
        self.wait_for_fox(lambda x, y: y < start_y - 250, "a jump with A's gravity")

    def test_a_named_preset_is_found_by_the_commands(self):
        self.click("Gravity field")
        self.xdotool("key", "period", "5", "Return")
        self.click("File")
        self.click("Save as a preset...")
        self.xdotool("sleep", 1, "type", "heavy")
        self.xdotool("key", "Return")
        wait_for((self.folder / "preferences/hangtime/presets/heavy.json").exists, "the preset")
        self.assertEqual(json.loads(self.output("export", "--tuning", "heavy"))["grav"], 0.5)
