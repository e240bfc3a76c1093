# The judge in this folder is built for one processor, which Docker emulates if it has to.
FROM --platform=@DOCKER_PLATFORM@ ubuntu:24.04

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates git @PACKAGES@ \
    && rm -rf /var/lib/apt/lists/*

RUN printf '#!/bin/sh\nexec sh /course/judge "$@"\n' > /usr/local/bin/judge \
    && chmod 755 /usr/local/bin/judge

ENV LANG=C.UTF-8
