"""Runs scripts/test with a PATH of stand-ins, so that nothing is installed or built."""

import shutil

from harness import SOURCE, ProgramTest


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
        self.assertEqual(result.stdout, "tested\n")

    def test_root_installs_only_what_is_missing_and_says_so(self):
        self.debian(user_id=0, missing="xvfb")
        result = self.run_script()
        self.assertIn("Installing with apt: xvfb\n", result.stderr)
        self.assertIn("ran apt-get install --yes --no-install-recommends xvfb\n", result.stderr)
        self.assertEqual(result.stdout, "tested\n")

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
        self.assertEqual((result.stderr, result.stdout), ("", "tested\n"))
