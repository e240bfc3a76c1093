"""Requests that are too large, malformed or slow, and options that are wrong."""

import base64
import resource
import socket

from server import RIGHT, WithCourse


class Requests(WithCourse):
    def send(self, server, data):
        connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
        self.addCleanup(connection.close)
        connection.sendall(data)
        return connection

    def head(self, server, *lines):
        start = ["POST /api/submissions HTTP/1.1", "Host: localhost",
                 "Authorization: Bearer " + server.tokens["s001"]]
        return "\r\n".join([*start, *lines, "", ""]).encode()

    def test_bad_http_is_refused_before_its_body_comes(self):
        server = self.start()
        chunked = self.head(server, "Transfer-Encoding: chunked")
        for data, status in [
            (self.head(server, "Content-Length: 99999999999"), 413),
            (chunked + b"200000\r\n", 413),
            (chunked + b"zz\r\n", 400),
            (chunked + b"1;" + b"x" * 40000, 431),
            (self.head(server, "Content-Length: -1"), 400),
            (self.head(server, "Content-Length: 1", "Content-Length: 2"), 400),
            (self.head(server, "X: " + "x" * 40000), 431),
            (b"\x16\x03\x01\x02\x00\x01\r\n\r\n", 400),
            (b"GET http://localhost/ HTTP/1.1\r\nHost: localhost\r\n\r\n", 400),
            (b"GET / HTTP/1.1\r\n\r\n", 403),
            (b"GET / HTTP/1.1\r\nHost: localhost\r\nHost: other.test\r\n\r\n", 403),
            (b"POST /api/run HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n\r\n", 401),
            (self.head(server, "Content-Length: 9", "Expect: 100-continue"), 100),
        ]:
            with self.subTest(data=data[-60:]):
                self.assertEqual(self.send(server, data).recv(12), b"HTTP/1.1 %d" % status)
        self.assert_refused(server.post("s001", "#" * (8 << 20)), 413, "1 MB")
        twice = self.send(server, b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
                          b"HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        with twice.makefile("rb") as answers:
            text = answers.read()
        self.assertEqual((text.count(b"HTTP/1.1 200"), text.count(b"<!doctype")), (2, 1))

    def test_bad_files_are_refused_and_cost_no_attempt(self):
        server = self.start()
        for body in ("", "[]", "{", b'{"problem": "\xff"}', "[" * 100000, {"problem": 1},
                     {"files": {"a.py": RIGHT}}, {"problem": "sum"},
                     {"problem": "sum", "files": ["a.py"]}):
            self.assert_refused(server.ask("s001", "/api/submissions", body), 400)
        for name in ("", ".", "../a.py", "/a.py", "a//b.py", "a/", "a\0.py", "a\n.py", "a\\b.py",
                     "a" * 300 + ".py", "a/" * 50 + "a.py", "work.tar", "notes.txt"):
            with self.subTest(name=name):
                self.assert_refused(server.post("s001", {name: RIGHT}), 400)
        for files in ({"a.py": 1}, {"a.py": {"base64": "!"}}, {"a.py": RIGHT, "a.py/b.py": ""},
                      {"\u00e9.py": RIGHT, "e\u0301.py": RIGHT}):
            self.assert_refused(server.post("s001", files), 400)
        two = {"a.c": "int main() {}", "b.c": "int main() {}"}
        self.assert_refused(server.post("s001", two), 400, "more than one program: a.c, b.c")
        self.assert_refused(server.post("s001", {f"{n}.py": "" for n in range(101)}), 413)
        self.assertEqual(server.get("s001", "/api/submissions")["submissions"], [])

    def test_files_as_people_save_them(self):
        self.write("roster.csv", "id;name\r\ns001;학생 A\r\ns002;학생 B\r\n".encode("utf-16"))
        server = self.start()
        source = "# 두 수의 합을 구하는 프로그램입니다\r\n" + RIGHT
        for encoding in ("utf-8-sig", "utf-16", "cp949"):
            files = {"합.PY": {"base64": base64.b64encode(source.encode(encoding)).decode()}}
            state = server.grade("s001", files)
            self.assertEqual((state["verdict"], state["name"]), ("AC", "학생 A"))
        self.assertEqual(server.get("s001", "/api/submissions/3/files")["files"], files)

    def test_slow_clients_hold_up_nobody(self):
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 4096), hard))
        # With so few descriptors, these are more connections than the server keeps.
        server = self.start(wrapper=["prlimit", "--nofile=1024:1024"])
        for _ in range(1100):
            self.send(server, b"GET / HT")
        slow_head = self.send(server, b"GET / HTTP/1.1\r\n")
        slow_body = self.send(server, self.head(server, "Content-Length: 100") + b"{")
        self.assertEqual(server.grade("s002", RIGHT)["verdict"], "AC")
        for connection in (slow_head, slow_body):
            self.assertEqual(connection.recv(12), b"HTTP/1.1 408")

    def test_mistakes_at_the_start_say_what_to_do(self):
        server = self.start()
        self.write("staff.csv", "id,name\nstaff,A\n")
        self.write("newer/judge.sqlite", "This is no database, though it has the name of one.")
        free = ["--listen", "127.0.0.1:0"]
        for options, said in [
            (["--listen", "8080"], "not HOST:PORT"),
            (["--listen", "127.0.0.1:70000"], "not HOST:PORT"),
            (["--listen", f"127.0.0.1:{server.port}"], "already in use"),
            ([*free, "--data", "data"], "another `judge serve`"),
            ([*free, "--data", "roster.csv"], "cannot keep its data"),
            ([*free, "--data", "newer"], "not a database"),
            ([*free, "--roster", "staff.csv"], "keeps the id"),
            ([*free, "--roster", "roster.csv", "--url", "judge.test"], "not the address"),
            ([*free, "--assignment", "hw9"], "no assignment"),
        ]:
            with self.subTest(options=options):
                refused = self.judge("serve", *options)
                self.assertEqual(refused.returncode, 2)
                self.assertIn(said, refused.stderr)
