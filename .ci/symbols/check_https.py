"""A download over HTTPS needs a certificate that the system trusts, and only `--symbols` can cause one."""

import os
import ssl
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from profiles import PROGRAMS, names

PDB, OFFSET, FUNCTION = PROGRAMS / "attach_amd64.pdb", 0x1810, "InternalPySetTrace"
requests: list[str] = []


class Store(BaseHTTPRequestHandler):
    """Redirects each request, as Microsoft's server does."""

    def do_GET(self) -> None:
        requests.append(self.path)
        body = PDB.read_bytes() if self.path == "/blob" else b""
        self.send_response(200 if body else 302)
        self.send_header("Location", "/blob")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


with tempfile.TemporaryDirectory() as scratch, ThreadingHTTPServer(("127.0.0.1", 0), Store) as server:
    key, certificate = Path(scratch, "key.pem"), Path(scratch, "certificate.pem")
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=store"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
    )
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    path = f"srv*https://127.0.0.1:{server.server_port}"
    os.environ.update(XDG_CACHE_HOME=scratch, _NT_SYMBOL_PATH=path)

    found, said = names(PDB, [OFFSET], path)
    assert found == [None] and "certificate" in said and not requests, (found, said)
    os.environ["SSL_CERT_FILE"] = str(certificate)
    assert names(PDB, [OFFSET], scratch)[0] == [None] and not requests, requests
    for _ in range(2):
        assert names(PDB, [OFFSET], path)[0] == [FUNCTION] and len(requests) == 2, requests
    assert [pdb.read_bytes() for pdb in Path(scratch, "etlq/symbols").glob("*/*/*")] == [PDB.read_bytes()]
    server.shutdown()
print("HTTPS: an unknown certificate is refused, and a download is kept")
