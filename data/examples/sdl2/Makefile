# Builds against an installed libpantin. If it is not in a standard place, set PKG_CONFIG_PATH.
PACKAGES = pantin sdl2 SDL2_image
CFLAGS ?= -O2 -Wall -Wextra

all: walker playground town

%: %.c screen.c screen.h
	$(CC) -std=c99 $(CFLAGS) $< screen.c -o $@ $$(pkg-config --cflags --libs $(PACKAGES)) -lm $(LDFLAGS)

clean:
	rm -f walker playground town

.PHONY: all clean
