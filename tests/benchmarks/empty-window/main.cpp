// The floor for start-up and memory: a Qt Widgets window the size of ours, with nothing in it.

#include <QApplication>
#include <QScreen>
#include <QWidget>

namespace {

class EmptyWindow : public QWidget {
    void paintEvent(QPaintEvent*) override
    {
        QMetaObject::invokeMethod(
            this, [] { qInfo("Painted"); }, Qt::QueuedConnection);
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.resize(QSize(1240, 780).boundedTo(window.screen()->availableSize() * 0.92));
    window.show();
    return QApplication::exec();
}
