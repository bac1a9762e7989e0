"""Serves a file on loopback, and prints its URL and then each request on standard error.

Usage: servers.py http|rtsp FILE

With rtsp, FILE is an MPEG transport stream. As behind a firewall, UDP is agreed to and none arrives.
"""

import functools
import http.client
import http.server
import pathlib
import socketserver
import struct
import sys
import time

FILE = pathlib.Path(sys.argv[2])
SESSION = "v=0\r\nc=IN IP4 127.0.0.1\r\nm=video 0 RTP/AVP 33\r\na=control:video\r\n"


class Camera(socketserver.StreamRequestHandler):
    def handle(self):
        is_tcp = False
        while request := self.rfile.readline().decode():
            fields = http.client.parse_headers(self.rfile)
            transport = fields.get("Transport", "")
            is_tcp = is_tcp or "TCP" in transport
            body = SESSION if request.startswith("DESCRIBE") else ""
            self.wfile.write(
                f"RTSP/1.0 200 OK\r\nCSeq: {fields['CSeq']}\r\nSession: 1\r\nTransport: {transport}\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            if request.startswith("PLAY") and is_tcp:
                return self.play()

    def play(self):
        stream = FILE.read_bytes()
        for number, start in enumerate(range(0, len(stream), 7 * 188)):
            packet = (
                struct.pack(">BBHII", 0x80, 33, number, 900 * number, 1) + stream[start : start + 7 * 188]
            )
            self.wfile.write(struct.pack(">cBH", b"$", 0, len(packet)) + packet)
            time.sleep(0.005)


FILES = functools.partial(http.server.SimpleHTTPRequestHandler, directory=FILE.parent)
with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Camera if sys.argv[1] == "rtsp" else FILES) as server:
    print(f"{sys.argv[1]}://127.0.0.1:{server.server_address[1]}/{FILE.name}", file=sys.stderr, flush=True)
    server.serve_forever()
