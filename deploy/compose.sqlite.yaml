# One process that polls. In this folder: docker compose -f compose.sqlite.yaml up -d
name: pifia
services:
  pifia:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: .env
    volumes: [data:/data]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
volumes:
  data:
