# docker build -t hullwire .
# docker run -p 127.0.0.1:7447:7447 -v hullwire:/var/lib/hullwire hullwire
#
# The libraries are conda-forge's, because Debian 12's gRPC 1.51.1 lacks the fixes for
# CVE-2023-1428, CVE-2023-33953, CVE-2023-4785, CVE-2023-44487 and CVE-2024-7246.

# Any Debian 12 image.
ARG BASE=debian:12-slim
# Any image that holds /usr/bin/micromamba.
ARG MICROMAMBA=mambaorg/micromamba:2.3.2

FROM ${MICROMAMBA} AS micromamba

FROM ${BASE} AS toolchain
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates
COPY --from=micromamba /usr/bin/micromamba /usr/local/bin/
COPY deploy/conda-packages.txt /tmp/
RUN micromamba create --yes --quiet --prefix /opt/hullwire --override-channels \
      --channel conda-forge --file /tmp/conda-packages.txt
ENV PATH=/opt/hullwire/bin:$PATH

FROM toolchain AS build
# How many compilers run at once; empty for one per core.
ARG JOBS
WORKDIR /src
COPY . .
RUN cmake --preset release -DHULLWIRE_TESTS=OFF -DCMAKE_PREFIX_PATH=/opt/hullwire \
      -DCMAKE_INSTALL_RPATH=/opt/hullwire/lib \
 && cmake --build --preset release --parallel "${JOBS:-$(nproc)}" --target hullwired hullwire \
 && cmake --install build/release --component programs --strip --prefix /image/usr/local
# Of conda-forge's files, only the libraries that the programs load go into the image.
RUN ldd /image/usr/local/bin/* | grep -o '/opt/hullwire/[^ ]*' | sort -u \
  | xargs cp --dereference --parents --target-directory /image

FROM ${BASE}
RUN useradd --uid 10001 --user-group --home-dir /var/lib/hullwire --shell /usr/sbin/nologin hullwire \
 && install -d -o hullwire -g hullwire /var/lib/hullwire
COPY --from=build /image/ /
COPY LICENSE /usr/local/share/doc/hullwire/
USER 10001:10001
VOLUME /var/lib/hullwire
EXPOSE 7447
ENTRYPOINT ["hullwired"]
CMD ["--listen", "0.0.0.0:7447", "--data-dir", "/var/lib/hullwire"]
