/* The style sheet for high contrast. */
#pragma once

/* Applies it whenever the system asks for high contrast. Libadwaita would load a style-hc.css by
 * itself, but from 1.9 it warns about that. */
void hearts_contrast_follow_system(void);
