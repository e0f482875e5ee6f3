/* A text as a QR code: black on white in every style, as large as whole pixels allow. */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_QR_CODE (hearts_qr_code_get_type())
G_DECLARE_FINAL_TYPE(HeartsQrCode, hearts_qr_code, HEARTS, QR_CODE, GtkWidget)

/* It is hidden while `text` is NULL, or too long for a code. */
void hearts_qr_code_set_text(HeartsQrCode *self, const char *text);
