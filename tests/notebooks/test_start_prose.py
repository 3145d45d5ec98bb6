from book import check_prose


def test_start_here():
    check_prose("00", given="01 02 03 04 05 06 07 08 1,000 52")
