# A public arcade of two nodes, on PostgreSQL and NATS. Set POSTGRES_PASSWORD (letters and digits),
# and put a proxy with TLS in front of ports 8080 and 8081: docs/hosting.md says how.
services:
  oraksil: &node
    build: .
    restart: unless-stopped
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      ORAKSIL_DATABASE: postgres://oraksil:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/oraksil
      ORAKSIL_NATS: nats://nats:4222
      # A proxy on this machine, or in this network, arrives from the subnet below.
      ORAKSIL_TRUSTED_PROXY: 172.30.80.0/24
      # Taken from your environment if it is set there.
      ORAKSIL_PUBLIC_URL:
      # A board's day begins at midnight here.
      TZ: ${TZ:-Asia/Seoul}
    depends_on:
      postgres:
        condition: service_healthy
      nats:
        condition: service_started

  oraksil-2:
    <<: *node
    ports:
      - "127.0.0.1:8081:8080"

  nats:
    image: nats:2
    restart: unless-stopped

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: oraksil
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=oraksil"]
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24

volumes:
  database:
