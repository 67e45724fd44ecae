# From the project's root: docker build -f deploy/Dockerfile -t pifia .
FROM python:3.11-slim AS build
COPY . /src
WORKDIR /src
RUN python -m venv /opt/pifia
RUN /opt/pifia/bin/pip install --no-cache-dir -c constraints.txt ".[discord,matrix,postgres]"

FROM python:3.11-slim
COPY --from=build /opt/pifia /opt/pifia
RUN useradd --uid 10001 --home-dir /data --create-home pifia
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/pifia/bin:$PATH PIFIA_DATABASE_URL=sqlite:////data/pifia.db PIFIA_LISTEN=0.0.0.0:8080 MPLCONFIGDIR=/tmp
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8080/health')"]
ENTRYPOINT ["pifia"]
CMD ["run"]
