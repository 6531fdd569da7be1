ARG PARLOUR=parlour:PARLOUR-VERSION
FROM $PARLOUR
USER root
COPY dist/ /wheels/
RUN pip install --no-cache-dir /wheels/*.whl
USER 10001:10001
RUN parlour games check GAME-ID
