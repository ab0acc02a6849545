# One daemon, with its data in a volume. docs/operations.md says how to make secrets/tokens.
name: hullwire

services:
  hullwire:
    build: ../..
    image: hullwire
    environment:
      HULLWIRE_TOKENS_FILE: /run/secrets/tokens
      HULLWIRE_HTTP_LISTEN: 0.0.0.0:7448
      HULLWIRE_HTTP_HOST: hullwire
    secrets: [tokens]
    # Without TLS the tokens travel in the clear, so only this machine is let in.
    ports: ["127.0.0.1:7447:7447", "127.0.0.1:7448:7448"]
    volumes: ["data:/var/lib/hullwire"]
    # The daemon takes its memory budget from this.
    mem_limit: 4g
    restart: unless-stopped
    # The drain, and then the last checkpoints.
    stop_grace_period: 60s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

secrets:
  tokens:
    file: secrets/tokens

volumes:
  data:
