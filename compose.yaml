# A public arcade on PostgreSQL. Set POSTGRES_PASSWORD (letters and digits), and put a proxy with
# TLS in front of port 8080: docs/hosting.md says how.
services:
  oraksil:
    build: .
    restart: unless-stopped
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      ORAKSIL_DATABASE: postgres://oraksil:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/oraksil
    depends_on:
      postgres:
        condition: service_healthy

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

volumes:
  database:
