from storage.queue.runs import begin_run, end_run, record_worker_progress


def test_dashboard_shows_runs_and_workers(sample_directory):
    with sample_directory.builder.database.begin_transaction() as connection:
        run = begin_run(connection, "crawl", 1, {})
        record_worker_progress(connection, "node-1", run.id, 7, 1234)
        end_run(connection, run.id, "done")
        record_worker_progress(connection, "node-2", begin_run(connection, "crawl", 1, {}).id)
    client = sample_directory.create_client().sign_in()
    assert {"1,234", "Done", "Not ended", "node-2"} <= set(client.select_texts("/dashboard", "td"))
    assert "Sports" in client.select_texts("/dashboard", ".legend li")


def test_seed_form_reads_text_and_upload(sample_directory):
    client = sample_directory.create_client().sign_in()
    form = {"csrf": client.csrf, "urls": "new.example\r\nnot a site", "category": "Football"}
    upload = "网址,分类\nother.example,travel\n".encode("gbk")
    html = client.post("/dashboard", data=form, files={"file": ("../名单.csv", upload)}).text
    assert "2 sites added" in html and ":2: " in html
    assert client.select_texts("/dashboard/sites?state=pending", ".tag") == ["Sports › Football", "Travel"]


def test_seed_form_reports_input_without_urls(shared_directory):
    client = shared_directory.create_client().sign_in()
    assert "No site was added" in client.post("/dashboard", data={"csrf": client.csrf, "urls": "?"}).text


def test_oversized_upload_keeps_form_values(shared_directory):
    client = shared_directory.create_client().sign_in()
    form = {"csrf": client.csrf, "urls": "new.example", "category": "travel"}
    response = client.post("/dashboard", data=form, files={"file": ("seeds.txt", b"big.example\n" * 500_000)})
    page = client.parse_html(response)
    assert response.status_code == 413 and "5 MB" in client.extract_texts(page, "#file-error")[0]
    assert (page.select_one("#urls").get_text(), page.select_one("#category")["value"]) == ("new.example", "travel")
    assert client.select_texts("/dashboard/sites?state=pending", ".entry") == []


def test_mistyped_seed_category_adds_nothing(shared_directory):
    client = shared_directory.create_client().sign_in()
    response = client.post("/dashboard", data={"csrf": client.csrf, "urls": "new.example", "category": "footbal"})
    assert "Did you mean “sports/football”?" in client.extract_texts(client.parse_html(response), "#category-error")[0]
    assert client.select_texts("/dashboard/sites?state=pending", ".entry") == []


def test_upload_is_requested_again_after_session_ended(shared_directory):
    client, files = shared_directory.create_client(), {"file": ("seeds.txt", b"other.example")}
    headers = {"Origin": str(client.base_url)}
    response = client.post("/dashboard", data={"urls": "new.example"}, files=files, headers=headers)
    response = client.submit_form(client.parse_html(response).select_one("form.alternative"), token=client.token)
    assert client.extract_texts(client.parse_html(response), "#urls, #file-error") == [
        "new.example",
        "Choose the file again.",
    ]
