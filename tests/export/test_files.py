"""What an export writes, what it leaves alone, and the schema."""

import json
import resource
import shutil

from harness import SOURCE
from ports import HERE, PortTest

ENGINES = {"gamemaker": ("hangtime_tuning.gml", "Step_0.gml"),
           "godot": ("godot4/hangtime_tuning.gd", "godot4/hangtime_body.gd"),
           "unity": ("HangtimeTuning.cs", "HangtimeBody.cs")}
SCHEMA = SOURCE / "config/tuning.schema.json"


class Files(PortTest):
    def files(self, folder):
        paths = (path for path in (self.folder / folder).rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder / folder)): path.read_bytes() for path in paths}

    def edit(self, name):
        path = self.folder / name
        path.write_text(path.read_text().replace("\n", " mine\n", 1))
        return path.read_bytes()

    def test_values_are_in_each_engines_units(self):
        for engine, options, line in (
            ("gamemaker", (), "grav: 0.35,  // px/step^2"),
            ("gamemaker", ("--set", "grav=1e-7"), "grav: 0.0000001,"),
            ("godot", (), "@export var jump_speed := 390.0  # px/s"),
            ("godot", ("--set", "tile_size=32", "--level", "playground"), "jump_speed := 195.0"),
            ("unity", (), "double jumpSpeed = 24.375;  // units/s"),
            ("Unity", ("--pixels-per-unit", "100"), "double grav = 12.6;  // units/s^2"),
        ):
            self.export(engine, engine, *options)
            self.assertIn(line, self.files(engine)[ENGINES[engine.lower()][0]].decode())

    def test_the_warning_names_the_tuned_keys_that_are_left_behind(self):
        self.write("t.json", '{"step_up": 3, "dust": 0, "max_slope": 1, "grav": 1, "swim": 2}')
        for engine, keys in ((engine, 'dust, "swim"') for engine in ENGINES):
            result = self.run_program("export", "--to", engine, "-o", engine, "--tuning", "t.json")
            self.assertIn(f"does not carry these tuned keys: {keys}\n", result.stderr)
            self.assertIn(f"    {keys}\n", self.files(engine)[f"README-{engine}.md"].decode())
        plain = ("--level", "ldtk-example", "--set", "tile_size=20")
        self.assertEqual(self.run_program("export", "--to", "godot", "-o", "a", *plain).stderr, "")
        self.assertNotIn(b"Warning", self.files("a")["README-godot.md"])

    def test_names_and_notes_stay_text(self):
        breaks = ("\n", "\r", "\r\n", "\u2028", "\u2029", "\x85", "\x0b", "\x0c", "\0", "\\\n")
        text = 'Größe "x" */ {{grav}} {{#keys}} %s {}' + "".join(f"{end}boom(" for end in breaks)
        self.write("t.json", json.dumps({"name": text, "notes": text + "\\", text: text}))
        for engine, (values, _) in ENGINES.items():
            self.export(engine, "plain")
            self.export(engine, engine, "--tuning", "t.json")
            plain, named = (self.files(name)[values].decode().splitlines()[:-1]
                            for name in ("plain", engine))
            mark = "# >" if engine == "godot" else "// >"
            self.assertEqual([line for line in named if not line.startswith(mark)],
                             [line for line in plain if not line.startswith(mark)])
            self.assertIn(f'{mark} Größe "x" */ {{{{grav}}}} {{{{#keys}}}} %s {{}}', named)
            self.assertFalse([line for line in named if line.endswith("\\")])
            shutil.rmtree(self.folder / "plain")

    def test_new_values_arrive_and_an_edited_body_stays(self):
        for engine, (values, body) in ENGINES.items():
            self.export(engine, engine)
            before = self.files(engine)[values]
            mine = self.edit(f"{engine}/{body}")
            result = self.run_program("export", "--to", engine, "-o", engine, "--set", "grav=0.5")
            self.assertEqual(result.returncode, 0)
            self.assertIn(f"{body}: kept with your edits", result.stderr)
            self.assertEqual(self.files(engine)[body], mine)
            self.assertNotEqual(self.files(engine)[values], before)

    def test_edited_values_stop_the_export_unless_it_is_forced(self):
        for engine, (values, body) in ENGINES.items():
            self.export(engine, engine)
            self.edit(f"{engine}/{values}")
            self.edit(f"{engine}/{body}")
            mine = self.files(engine)
            again = ["export", "--to", engine, "-o", engine, "--set", "grav=0.5"]
            self.assert_refused(again, f"{values}. Move them away, or give --force to replace "
                                       f"them, which also replaces {body}")
            self.assertEqual(self.files(engine), mine)
            self.output(*again, "--force")
            self.export(engine, f"fresh/{engine}", "--set", "grav=0.5")
            self.assertEqual(self.files(engine), self.files(f"fresh/{engine}"))

    def test_a_file_that_no_export_wrote_is_spared(self):
        (self.folder / "out").mkdir()
        for content in (b"", b"mine\n", "mine".encode("utf-16")):
            (self.folder / "out/Step_0.gml").write_bytes(content)
            self.assert_refused(["export", "--to", "gamemaker", "-o", "out"], "Step_0.gml")
            self.assertEqual(self.files("out"), {"Step_0.gml": content})

    def test_line_endings_and_a_byte_order_mark_are_no_edit(self):
        self.export("unity", "out")
        for name, content in self.files("out").items():
            saved = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n").rstrip()
            (self.folder / "out" / name).write_bytes(saved)
        result = self.run_program("export", "--to", "unity", "-o", "out", "--set", "grav=0.5")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_released_export_is_still_known_by_its_checksum(self):
        (self.folder / "out").mkdir()
        shutil.copy(HERE.parent / "fixtures/released/export-1.gml", self.folder / "out/Step_0.gml")
        self.export("gamemaker", "out")
        self.assertIn(b"hangtime_update", self.files("out")["Step_0.gml"])

    def test_a_released_body_is_updated_unless_it_was_edited(self):
        for engine in ENGINES:
            for edit in ("", " mine"):
                texts = self.put_released_body(engine, engine, edit)
                result = self.run_program("export", "--to", engine, "-o", engine)
                self.assertEqual(result.returncode, 0, result.stderr)
                for path, text in texts.items():
                    self.assertEqual(path.read_text() == text, edit != "", path)

    def test_bad_requests_write_nothing(self):
        self.write("file", "mine")
        (self.folder / "out/HangtimeMotor.cs").mkdir(parents=True)
        (self.folder / "link").symlink_to("gone")
        for arguments, message in (
            (["--to", "godot"], "needs -o FOLDER"),
            (["--to", "unreal", "-o", "out"], "gamemaker,godot,unity"),
            (["--to", "godot", "-o", "file"], "file: expected a folder"),
            (["--to", "godot", "-o", "link"], "found a link to nothing"),
            (["--to", "godot", "-o", "file/below"], "file: expected a folder"),
            (["--to", "unity", "-o", "out", "--force"], "not a plain file"),
            (["--to", "unity", "-o", "out", "--pixels-per-unit", "0"], "from 0.01 to 100000"),
            (["--to", "godot", "-o", "out", "--pixels-per-unit", "8"], "is for --to unity"),
            (["--to", "godot", "-o", SOURCE / "assets/exports/godot", "--force"], "never overwr"),
        ):
            self.assert_refused(["export", *arguments], message)
        self.assertEqual(self.files("out"), {})

    def test_a_write_that_fails_says_so_and_leaves_each_file_whole(self):
        self.export("godot", "out")
        before = self.files("out")
        self.assert_refused(
            ["export", "--to", "godot", "-o", "out", "--set", "grav=1"], "export is incomplete",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(self.files("out"), before)

    def is_valid(self, *paths):
        instances = (word for path in paths for word in ("--instance", path))
        return self.run_program(*instances, SCHEMA, program="jsonschema").returncode == 0

    def test_the_shipped_schema_is_current_and_takes_every_preset_and_export(self):
        self.assertEqual(SCHEMA.read_text(), self.output("parameters", "--schema"))
        exported = self.write("t.json", self.output("export", "--tuning", "polished"))
        self.assertEqual(set(json.loads(SCHEMA.read_text())["properties"]),
                         {*json.loads(self.output("export")), "name", "notes", "based_on"})
        self.assertTrue(self.is_valid(exported, *(SOURCE / "config/presets").glob("*.json")))

    def test_the_schema_and_the_reader_agree(self):
        for text in ('{"jump_speed": -6}', '{"grav": -1}', '{"coyote_frames": 1.5}',
                     '{"jump_cut": 2}', '{"version": 2}', '{"$schema": "tuning.schema.json"}'):
            result = self.run_program("export", "--tuning", self.write("t.json", text))
            self.assertEqual(self.is_valid("t.json"), result.stderr == "", text)
        self.assertIn("tuning.schema.json", result.stdout)
