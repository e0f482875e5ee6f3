app_sources += files('saves.c')
