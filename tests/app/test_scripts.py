"""Runs the project's scripts. scripts/test gets a PATH of stand-ins, and installs nothing."""

import shutil

from harness import SOURCE, ProgramTest
NO_GODOT = ("Skipped the tests in Godot 4, as there is no Godot 4 on the PATH. "
            "See docs/engines.md.\n")


class Scripts(ProgramTest):
    def setUp(self):
        super().setUp()
        self.bin = self.folder / "bin"
        self.bin.mkdir()
        self.env["PATH"] = str(self.bin)
        for name in ("bash", "dirname", "env", "getconf"):
            (self.bin / name).symlink_to(shutil.which(name))
        self.stand_in("cmake", "true")
        self.stand_in("ctest", "echo tested")

    def stand_in(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def debian(self, user_id, missing):
        self.stand_in("id", f"echo {user_id}")
        self.stand_in("dpkg-query", f'[ "$3" != {missing} ] && echo installed')
        self.stand_in("apt-get", 'echo "ran apt-get $*"')

    def run_script(self):
        return self.run_program(program=SOURCE / "scripts/test")

    def test_without_apt_it_names_the_packages_and_goes_on(self):
        result = self.run_script()
        self.assertRegex(result.stderr, r"(?s)no apt here.* libsdl2-dev .* libgtest-dev ")
        self.assertEqual(result.stdout, "tested\n" + NO_GODOT)

    def test_root_installs_only_what_is_missing_and_says_so(self):
        self.debian(user_id=0, missing="xvfb")
        result = self.run_script()
        self.assertIn("Installing with apt: xvfb\n", result.stderr)
        self.assertIn("ran apt-get install --yes --no-install-recommends xvfb\n", result.stderr)
        self.assertEqual(result.stdout, "tested\n" + NO_GODOT)

    def test_others_go_through_sudo(self):
        self.debian(user_id=1000, missing="xvfb")
        self.stand_in("sudo", 'echo "ran sudo $*"')
        self.assertRegex(self.run_script().stderr, r"ran sudo .*apt-get install .* xvfb\n")

    def test_without_sudo_it_stops_and_gives_the_command(self):
        self.debian(user_id=1000, missing="xvfb")
        result = self.run_script()
        self.assertIn("As root, run: apt-get install xvfb\n", result.stderr)
        self.assertEqual((result.returncode, result.stdout), (1, ""))

    def test_with_nothing_missing_apt_is_left_alone(self):
        self.debian(user_id=0, missing="nothing")
        result = self.run_script()
        self.assertEqual((result.stderr, result.stdout), ("", "tested\n" + NO_GODOT))

    def test_ninja_is_used_only_where_it_is_present(self):
        self.debian(user_id=0, missing="nothing")
        self.env.pop("CMAKE_GENERATOR", None)
        self.stand_in("ctest", 'echo "generator: $CMAKE_GENERATOR"')
        self.assertEqual(self.run_script().stdout, "generator: \n" + NO_GODOT)
        self.stand_in("ninja", "true")
        self.assertEqual(self.run_script().stdout, "generator: Ninja\n" + NO_GODOT)


class Layers(ProgramTest):
    def test_an_include_that_runs_upward_or_in_a_circle_is_named(self):
        for name, header in {
            "workbench/a.hpp": "<SDL.h>",
            "sim/b.hpp": '"base/c.hpp"',
            "ui/panel/d.hpp": '"ui/strips/e.hpp"',
            "ui/strips/e.hpp": '"ui/panel/d.hpp"',
        }.items():
            (self.folder / name).parent.mkdir(parents=True)
            (self.folder / name).write_text(f"#include {header}\n")
        result = self.run_program(self.folder, program=SOURCE / "scripts/check_layers.py")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(
            result.stderr.splitlines(),
            [
                "src/sim/b.hpp: sim may not include base",
                "src/workbench/a.hpp: workbench may not include <SDL>",
                "these folders include each other: ui/panel, ui/strips",
            ],
        )
