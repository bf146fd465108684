"""Small PDFs for the reader's tests."""

from fpdf import FPDF

LINES = ["The quick fox jumps over the lazy dog", "and then naps beside the river."]


def pdf_of(*pages, password=None):
    """Each page is a list of lines; with none, it holds only a drawing, as a scan does."""
    pdf = FPDF()
    pdf.set_title("Field notes")
    pdf.set_font("Times", size=14)
    if password:
        pdf.set_encryption(owner_password="owner", user_password=password)
    for lines in pages:
        pdf.add_page()
        pdf.rect(10, 10, 190, 270)
        for row, line in enumerate(lines):
            pdf.text(20, 50 + 7 * row, line)
    return bytes(pdf.output())
