# Patrata for a state, on one machine. docs/deploying.md is the guide.
name: patrata

x-lasting: &lasting
  restart: unless-stopped
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "5"}

x-patrata: &patrata
  <<: *lasting
  build: {context: .., dockerfile: deploy/Containerfile}
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than the 15 seconds that work in hand is given.
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://patrata:${POSTGRES_PASSWORD:?Set it in deploy/.env}@database/patrata
    PATRATA_URL: https://${SITE_NAME:?Set it in deploy/.env}
    PATRATA_TRUSTED_PROXIES: ${PROXY_NETWORK:-172.30.57.0/24}
    PATRATA_LOG_REQUESTS: ${PATRATA_LOG_REQUESTS:-1}
  volumes:
    - data:/data
    - cache:/cache
    - backups:/backups
  depends_on:
    database: {condition: service_healthy}

services:
  web:
    <<: *patrata
    command: [serve, --host, 0.0.0.0, --workers, "${WEB_PROCESSES:-2}", --no-jobs]
    networks: [front, back]

  worker:
    <<: *patrata
    # Under a fixed name, a new container carries on the old one's jobs at once.
    command: [worker, --name, worker]
    networks: [back]
    # A tenth of the usual share, so that visitors go first when the machine is busy.
    cpu_shares: 102
    healthcheck: {disable: true}
    # The server makes the secret key that both use.
    depends_on:
      web: {condition: service_healthy}

  database:
    <<: *lasting
    image: pgvector/pgvector:pg17
    # An error's message and statement can quote a person's row, so only fatal ones are logged.
    command: [postgres, -c, log_min_messages=fatal, -c, log_min_error_statement=panic]
    shm_size: 128mb
    environment:
      POSTGRES_USER: patrata
      POSTGRES_DB: patrata
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, patrata]
      interval: 5s
      retries: 24

  proxy:
    <<: *lasting
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      SITE_NAME: ${SITE_NAME:?Set it in deploy/.env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]

networks:
  # Only the proxy and the server are on it.
  front:
    ipam:
      config:
        - subnet: ${PROXY_NETWORK:-172.30.57.0/24}
  back: {}

volumes:
  data: {}
  cache: {}
  backups: {}
  database: {}
  certificates: {}
