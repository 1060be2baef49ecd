FROM rust:1-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package oraksil

FROM debian:bookworm-slim
RUN useradd --system --create-home --home-dir /data oraksil
COPY --from=build /source/target/release/oraksil /usr/local/bin/
USER oraksil
VOLUME /data
ENV ORAKSIL_LISTEN=0.0.0.0:8080 ORAKSIL_DATABASE=sqlite:///data/oraksil.db
EXPOSE 8080
ENTRYPOINT ["oraksil"]
