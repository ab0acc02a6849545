# docker build -t hullwire .
# docker run -p 127.0.0.1:7447:7447 -v hullwire:/var/lib/hullwire hullwire --insecure
#
# In place of --insecure, give it tokens or a client CA: see docs/operations.md.
#
# The libraries are conda-forge's, because Debian 12's gRPC 1.51.1 lacks the fixes for
# CVE-2023-1428, CVE-2023-33953, CVE-2023-4785, CVE-2023-44487 and CVE-2024-7246.

# Any Debian 12 image.
ARG BASE=debian:12-slim
# Any image that holds /usr/bin/micromamba.
ARG MICROMAMBA=mambaorg/micromamba:2.3.2

FROM ${MICROMAMBA} AS micromamba

# The same build as that of `tests/run.sh conda`, whose result `tests/run.sh image` puts here.
FROM ${BASE} AS build
# Unpinned, so that each build has the latest fixes.
# hadolint ignore=DL3008
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates patchelf \
 && rm -rf /var/lib/apt/lists/*
COPY --from=micromamba /usr/bin/micromamba /usr/local/bin/
WORKDIR /src
COPY deploy/conda-packages.txt deploy/
RUN micromamba create --yes --quiet --prefix /src/build/conda-env --override-channels \
      --channel conda-forge --file deploy/conda-packages.txt
ENV PATH=/src/build/conda-env/bin:$PATH
# How many compilers run at once; empty for one per core.
ARG JOBS
COPY . .
RUN cmake --preset conda \
 && cmake --build --preset conda --parallel "${JOBS:-$(nproc)}" --target hullwired hullwire \
 && deploy/image-files.sh build/conda /image

FROM ${BASE}
RUN useradd --uid 10001 --user-group --home-dir /var/lib/hullwire --shell /usr/sbin/nologin hullwire \
 && install -d -m 700 -o hullwire -g hullwire /var/lib/hullwire
COPY --from=build /image/ /
USER 10001:10001
VOLUME /var/lib/hullwire
# The socket is plain text whatever guards the port, so the health check needs no certificate.
# /dev/shm is writable even when the root is not. The data directory is only a default, which
# --store replaces. conda-forge's OpenSSL would look for authorities where it was built.
ENV HULLWIRE_LISTEN=0.0.0.0:7447,unix:/dev/shm/hullwire.sock \
    HULLWIRE_ADDRESS=unix:/dev/shm/hullwire.sock \
    XDG_DATA_HOME=/var/lib \
    SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt
EXPOSE 7447
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["hullwire", "health", "--timeout", "4"]
ENTRYPOINT ["hullwired"]
