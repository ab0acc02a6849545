"""Throwaway certificates for TLS on loopback."""

import subprocess
import sys
from pathlib import Path


def make_certificates(folder: Path) -> dict[str, Path]:
    """A CA, a server's and a client's certificate from it, and a CA that signed neither."""

    def issue(name: str, *extensions: str, signer: str | None = None) -> None:
        command = "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256"
        command += f" -subj /CN={name} -keyout {name}.key -out {name}.pem"
        if signer:
            command += f" -CA {signer}.pem -CAkey {signer}.key -addext basicConstraints=CA:FALSE"
        command += "".join(f" -addext {extension}" for extension in extensions)
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)

    issue("ca")
    issue("other-ca")
    issue("server", "subjectAltName=DNS:localhost,IP:127.0.0.1", signer="ca")
    issue("client", signer="ca")
    return {
        "ca": folder / "ca.pem",
        "other_ca": folder / "other-ca.pem",
        "certificate": folder / "client.pem",
        "key": folder / "client.key",
        "server_certificate": folder / "server.pem",
        "server_key": folder / "server.key",
    }


def guard(folder: Path) -> str:
    """Gives the flag for a daemon with mutual TLS and the tokens "sesame" and "reader".

    A client's files are then ca.pem, client.pem and client.key in the folder.
    """
    make_certificates(folder)
    (folder / "tokens").write_text("write sesame\nread reader\n")
    files = {
        "tls_cert": "server.pem",
        "tls_key": "server.key",
        "tls_client_ca": "ca.pem",
        "tokens_file": "tokens",
    }
    config = folder / "guarded.toml"
    config.write_text("".join(f"{key} = '{folder / name}'\n" for key, name in files.items()))
    return f"--config={config}"


if __name__ == "__main__":
    guard(Path(sys.argv[1]))
