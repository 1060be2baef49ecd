FROM rust:1-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package oraksil

FROM debian:bookworm-slim
# Without the zones' files, TZ=Asia/Seoul would silently mean UTC.
RUN apt-get update && apt-get install --yes --no-install-recommends tzdata && rm -r /var/lib/apt/lists
RUN useradd --system --create-home --home-dir /data oraksil
COPY --from=build /source/target/release/oraksil /usr/local/bin/
USER oraksil
VOLUME /data
ENV ORAKSIL_LISTEN=0.0.0.0:8080 ORAKSIL_DATABASE=sqlite:///data/oraksil.db
EXPOSE 8080
ENTRYPOINT ["oraksil"]
