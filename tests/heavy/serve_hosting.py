"""Follows docs/hosting.md."""

import contextlib
import http.client
import json
import re
import shutil
import socket
import ssl
import subprocess
import time
import unittest
from pathlib import Path

from server import REPOSITORY, RIGHT, WithCourse

MANUAL = (REPOSITORY / "docs/hosting.md").read_text()
NAME = "judge.example.edu"


class Hosting(WithCourse):
    def start_proxy(self, server):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                        "/CN=" + NAME, "-addext", "subjectAltName=DNS:" + NAME, "-keyout",
                        "privkey.pem", "-out", "fullchain.pem"],
                       cwd=self.folder, check=True, capture_output=True)
        site = re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
        site = site.replace("listen 443", f"listen unix:{self.folder}/socket")
        site = site.replace("/etc/ssl/judge", str(self.folder)).replace("8080", str(server.port))
        temporary = "".join(f"{kind}_temp_path {kind};"
                            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        self.write("nginx.conf", "daemon off; master_process off; pid pid; events {}\n"
                   f"http {{ access_log access.log; {temporary}\n{site} }}\n")
        proxy = subprocess.Popen(["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        self.addCleanup(proxy.wait)
        self.addCleanup(proxy.terminate)
        while not (self.folder / "pid").exists():
            self.assertIsNone(proxy.poll())
            time.sleep(0.02)

    def ask_proxy(self, token, path, body=None, origin="https://" + NAME):
        plain = socket.socket(socket.AF_UNIX)
        plain.connect(str(self.folder / "socket"))
        context = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        with contextlib.closing(http.client.HTTPConnection(NAME)) as connection:
            connection.sock = context.wrap_socket(plain, server_hostname=NAME)
            connection.request("POST" if body else "GET", path, body and json.dumps(body),
                               {"Authorization": "Bearer " + token, "Origin": origin})
            response = connection.getresponse()
            return response.status, response.read().decode()

    def test_https_behind_nginx(self):
        server = self.start("--url", "https://" + NAME)
        self.start_proxy(server)
        token = server.tokens["s001"]
        self.assertEqual(server.links["s001"]["link"], f"https://{NAME}/#/sign-in/{token}")
        self.assertEqual(self.ask_proxy(token, "/")[0], 200)
        program = {"problem": "sum", "files": {"main.py": RIGHT}}
        self.assertEqual(self.ask_proxy(token, "/api/submissions", program), (202, '{"id":1}'))
        self.assertEqual(self.ask_proxy(token, "/api/run", program, "https://other.test")[0], 403)
        status, text = self.ask_proxy(token, "/api/submissions", {"files": "#" * (2 << 20)})
        self.assertEqual((status, "fix" in json.loads(text)), (413, True))
        server.settle()
        self.assertIn('"verdict":"AC"', self.ask_proxy(token, "/api/submissions/1")[1])
        log = (self.folder / "access.log").read_text()
        self.assertIn("/api/submissions", log)
        self.assertNotIn(token, log)

    def test_a_backup_of_a_running_server_restores_it(self):
        server = self.start()
        server.grade("s001", RIGHT)
        command = re.search(r"^sqlite3 .*", MANUAL, re.M)[0].replace("judge-data", "data")
        subprocess.run(command, shell=True, cwd=self.folder, check=True)
        server.stop()
        shutil.rmtree(self.folder / "data")
        self.write("data/judge.sqlite", (self.folder / "backup.sqlite").read_bytes())
        restored = self.start()
        self.assertEqual(restored.tokens, server.tokens)
        self.assertEqual(restored.totals()["s001"], 100)

    def test_a_full_disk(self):
        data = self.folder / "data"
        data.mkdir()
        small_disk = ["bwrap", "--dev-bind", "/", "/", "--size", "1000000", "--tmpfs", data,
                      "--die-with-parent"]
        server = self.start(roster=False, wrapper=small_disk)
        parent = server.process.pid
        judge = Path(f"/proc/{parent}/task/{parent}/children").read_text().strip()
        filler = Path(f"/proc/{judge}/root{data}/filler")
        # This one is stored in time, but its verdict comes when the disk is full.
        slow = server.submit("local", f"import time\ntime.sleep(0.3)\n{RIGHT}# {data}\n")
        with self.assertRaises(OSError):
            filler.write_bytes(bytes(2_000_000))
        self.assert_refused(server.post("local", RIGHT), 507, "disk is full")
        while "could not be graded" not in self.log():
            self.assertNotEqual(server.get("local", f"/api/submissions/{slow}")["status"], "done")
            time.sleep(0.05)
        filler.unlink()
        self.assertEqual(server.wait("local", f"/api/submissions/{slow}")["verdict"], "AC")
        self.assertEqual(server.grade("local", RIGHT)["id"], slow + 1)


if __name__ == "__main__":
    unittest.main()
