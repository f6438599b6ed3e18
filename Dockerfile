FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -ldflags='-s -w' -o /sandworld ./cmd/sandworld

FROM node:22-bookworm-slim
# The fonts are for other people's pages; twins bring their own.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates tini chromium-headless-shell \
      fonts-dejavu-core fonts-noto-cjk fonts-noto-color-emoji \
 && rm -rf /var/lib/apt/lists/* \
 && install -d -o node -g node /data
COPY --from=build /sandworld /usr/local/bin/sandworld
COPY scripts/setup /usr/local/bin/sandworld-setup
USER node
RUN sandworld-setup sandworld

# Listening beyond loopback needs SANDWORLD_TOKEN, which the server asks for if it is missing.
ENV SANDWORLD_ADDR=0.0.0.0:8790 SANDWORLD_DATA=/data
VOLUME /data
WORKDIR /data
EXPOSE 8790
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:8790/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "sandworld"]
CMD ["serve"]
