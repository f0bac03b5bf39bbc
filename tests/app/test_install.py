import os
import shutil
import subprocess
import tarfile

from harness import PROGRAM, ROUTE, ProgramTest

BUILD = PROGRAM.parent


class Install(ProgramTest):
    def install_and_move(self):
        prefix = self.folder / "prefix"
        self.output("--install", BUILD, "--prefix", prefix, program=os.environ["CMAKE"])
        return prefix.rename(self.folder / "moved")

    def test_a_moved_install_uses_its_own_files(self):
        prefix = self.install_and_move()
        program = prefix / "bin/hangtime"
        self.assertFalse([path for path in prefix.rglob("*") if path.is_symlink()])
        self.assertIn("goal", self.output("sim", "--inputs", ROUTE, program=program))
        self.output("export", "--to", "godot", "-o", "godot", program=program)
        self.assertTrue((self.folder / "godot/godot4/hangtime_body.gd").is_file())

        preset = prefix / "share/hangtime/config/presets/ice.json"
        preset.write_text('{"grav": 0.77}')
        (self.folder / "link").symlink_to(program)
        self.assertIn("0.77", self.output("export", "--tuning", "ice", program="./link"))
        self.assert_refused(["export", "-o", preset], "never overwritten", program=program)

    def test_missing_assets_are_named(self):
        prefix = self.install_and_move()
        program = prefix / "bin/hangtime"
        self.env["SDL_VIDEODRIVER"] = "dummy"
        (prefix / "share/hangtime/assets/sprites/fox.png").unlink()
        self.assert_refused(["--software"], "fox.png: there is no such picture", program=program)
        shutil.rmtree(prefix / "share")
        self.assert_refused(["measure"], "can't find Hangtime's assets", program=program)

    def test_cpack_makes_a_tarball_and_a_deb(self):
        self.output("--config", BUILD / "CPackConfig.cmake", program=os.environ["CPACK"])
        with tarfile.open(next(self.folder.glob("*.tar.gz"))) as tarball:
            self.assertTrue(any(name.endswith("/bin/hangtime") for name in tarball.getnames()))
        deb = next(self.folder.glob("*.deb"))
        contents = subprocess.check_output(["dpkg-deb", "--contents", deb], text=True)
        for path in ("bin/hangtime", "applications/hangtime.desktop", "apps/hangtime.png",
                     "docs/playing.md"):
            self.assertIn(path, contents)
        depends = subprocess.check_output(["dpkg-deb", "--field", deb, "Depends"], text=True)
        self.assertIn("libsdl2-image", depends)
