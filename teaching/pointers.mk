# Installs `pointers`, which then needs neither this folder nor make.

.PHONY: install-pointers uninstall-pointers

PREFIX ?= /usr/local
ROOT    = $(call QUOTED,$(call AT_HOME,$(DESTDIR))$(call AT_HOME,$(PREFIX)))
SHARED  = $(ROOT)/share/pointers

# The folders that know nothing of the game or of courses.
GENERAL = $(addprefix teaching/,common memory faults picture debugger replay replay/page pointers)
KITS    = teaching/debugger/kit.gdb teaching/debugger/kit.lldb

install-pointers: uninstall-pointers ## install only `pointers`; honours PREFIX and DESTDIR
	@install -d $(ROOT)/bin $(ROOT)/share/man/man1 $(GENERAL:%=$(SHARED)/%)
	@find teaching/__init__.py $(GENERAL) -type f ! -name '.*' ! -name '*[ ()]*' ! -name '*.json' \
	    ! -name '*.pyc' | while read -r file; do install -m 644 $$file $(SHARED)/$$file || exit; done
	@for kit in $(KITS); do sed 's/plug_in="[^"]*"/plug_in=""/' $$kit > $(SHARED)/$$kit || exit; done
	@install -m 755 pointers $(SHARED)/pointers
	@install -m 644 docs/pointers.1 $(ROOT)/share/man/man1/pointers.1
	@ln -s ../share/pointers/pointers $(ROOT)/bin/pointers
	@echo Installed $(ROOT)/bin/pointers

uninstall-pointers:
	@rm -rf $(SHARED)/teaching
	@rm -f $(SHARED)/pointers $(ROOT)/bin/pointers $(ROOT)/share/man/man1/pointers.1
	@rmdir $(SHARED) 2>/dev/null || true
