# Three replicas behind HAProxy, sharing PostgreSQL. It needs secrets/tokens and POSTGRES_PASSWORD.
#   docker compose -f replicas.yaml up -d --scale replica=5
name: hullwire-replicas

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  proxy:
    <<: *confined
    image: haproxy:2.6
    environment:
      # The service's name has an address for each of its containers.
      HULLWIRE_REPLICAS: replica
    volumes: ["../proxy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    # Without TLS the tokens travel in the clear, so only this machine is let in.
    ports: ["127.0.0.1:7447:7447"]
    depends_on:
      replica: {condition: service_healthy}

  replica:
    <<: *confined
    build: ../..
    image: hullwire
    deploy:
      replicas: 3
    environment:
      HULLWIRE_STORE: postgresql://hullwire@postgres/hullwire
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      HULLWIRE_TOKENS_FILE: /run/secrets/tokens
      HULLWIRE_HTTP_LISTEN: 0.0.0.0:7448
    secrets: [tokens]
    # The daemon takes its memory budget from this.
    mem_limit: 2g
    # The drain, and then the handover of its scenes.
    stop_grace_period: 60s
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: hullwire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first makes the database listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hullwire]
      interval: 2s
      start_period: 60s
    restart: unless-stopped

secrets:
  tokens:
    file: secrets/tokens

volumes:
  database:
